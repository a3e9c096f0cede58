"""Scores the shipped encoder on the data of Almquist and Jatowt. Each fold tunes its own copy, with a new head."""

import torch
from encoder import Encoder
from fitting import WORK, Row, fit, predict, read
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

CLASSES = ["hours", "days", "weeks", "months", "years+"]
# The paper's three classes: hours and days, weeks and months, years.
MERGED = torch.tensor([0, 0, 1, 1, 2])
EPOCHS = 3


def labels(rows: list[Row]) -> Tensor:
    return torch.tensor([CLASSES.index(row["label"]) for row in rows])


def tuned(rows: list[Row]) -> Encoder:
    encoder = Encoder()
    encoder.load_state_dict(torch.load(WORK / "final-encoder.pt"))
    # The new head starts from the product's first five classes.
    encoder.head.weight, encoder.head.bias = (nn.Parameter(p[: len(CLASSES)]) for p in encoder.head.parameters())
    fit(encoder, [rows] * EPOCHS, EPOCHS, 6e-5, loss=lambda logits, batch: cross_entropy(logits, labels(batch)))
    return encoder


if __name__ == "__main__":
    sentences = read("validity")
    scores = []
    for fold in range(5):
        test = [row for row in sentences if row["fold"] == fold]
        found = predict(tuned([row for row in sentences if row["fold"] != fold]), test).softmax(1)
        merged = torch.zeros(len(test), 3).index_add(1, MERGED, found)
        hits = torch.stack([found.argmax(1) == labels(test), merged.argmax(1) == MERGED[labels(test)]])
        scores.append(100 * hits.float().mean(1))
        print(f"fold {fold}: {scores[-1][0]:.1f} / {scores[-1][1]:.1f}", flush=True)
    five, three = torch.stack(scores).mean(0)
    print(f"F1-micro: {five:.1f} for five classes, {three:.1f} for three")
