"""Quick scores of a bare network on held-out sentences, to watch training by. evaluate.ts scores the product."""

import torch
from fitting import answered, read
from heads import KINDS, chances, state_chances
from sklearn.metrics import average_precision_score, f1_score
from torch import nn


def report(name: str, model: nn.Module) -> None:
    rows = answered(model, [row for row in read("held-out") if row["sample"] == "random" and row["today"]])
    sentence = torch.stack([row["sentence"] for row in rows])
    short = f1_score([any(row["lifetime"][:4]) for row in rows], chances(sentence)[0][:, :4].sum(1) > 0.5)
    in_claim = torch.cat([1 - row["pieces"][:, :KINDS].softmax(1)[:, 0] for row in rows])
    words = average_precision_score([kind > 0 for row in rows for kind in row["kinds"]], in_claim)
    clear = torch.tensor([bool(row["age"]) and row["today"] in ("stale", "fresh", "none") for row in rows])
    is_stale = torch.tensor([row["today"] == "stale" for row in rows])
    stale = average_precision_score(is_stale[clear], state_chances(sentence, rows)[clear, 3])
    print(f"{name}: short-lived F1 {short:.3f}; average precision {stale:.3f} stale, {words:.3f} words", flush=True)
