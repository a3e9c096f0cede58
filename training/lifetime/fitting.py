"""The training loop and scoring that every lifetime model shares."""

import json
import os
import random
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, one_hot
from torch.nn.utils.rnn import pad_sequence

WORK = Path(".work/lifetime")
HEADS = (7, 4)  # lifetime, orientation
Row = dict[str, Any]
Loss = Callable[[Tensor, list[Row]], Tensor]

torch.set_num_threads(int(os.environ.get("THREADS", torch.get_num_threads())))
torch.manual_seed(0)


def read(name: str) -> list[Row]:
    with (WORK / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def chances(logits: Tensor) -> Tensor:
    return torch.cat([head.softmax(-1) for head in logits.split(list(HEADS), -1)], -1)


def doubt(logits: Tensor) -> Tensor:
    """How much there is to learn from a label: high near "within a year" and "within ten"."""
    short, perishable = chances(logits)[:, :4].sum(1), chances(logits)[:, :5].sum(1)
    return short * (1 - short) + 0.5 * perishable * (1 - perishable)


def gold(row: Row) -> Tensor:
    labels = torch.tensor([row["lifetime"], HEADS[0] + row["orientation"]])
    return one_hot(labels, sum(HEADS)).sum(0).float()


def lifetime_loss(logits: Tensor, rows: list[Row]) -> Tensor:
    """Cross-entropy of both heads, and of "within a year", the boundary that decides highlights."""
    target = torch.stack([row["target"] if "target" in row else gold(row) for row in rows])
    within_a_year = torch.stack([logits[:, :4].logsumexp(1), logits[:, 4:7].logsumexp(1)], 1)
    short = target[:, :4].sum(1)
    return (
        cross_entropy(logits[:, :7], target[:, :7])
        + cross_entropy(within_a_year, torch.stack([short, 1 - short], 1))
        + 0.4 * cross_entropy(logits[:, 7:], target[:, 7:])
    )


def run(model: nn.Module, rows: list[Row]) -> Tensor:
    ids = pad_sequence([torch.tensor(row["ids"]) for row in rows], batch_first=True)
    with torch.autocast("cpu", torch.bfloat16):
        logits: Tensor = model(ids)
    return logits.float()


def batches(rows: list[Row], size: int, seed: int) -> list[list[int]]:
    """Shuffled batches of rows of about one length, so that little time goes on padding."""
    shuffler = random.Random(seed)
    order = sorted(range(len(rows)), key=lambda i: len(rows[i]["ids"]) + shuffler.random())
    grouped = [order[start : start + size] for start in range(0, len(order), size)]
    shuffler.shuffle(grouped)
    return grouped


def predict(model: nn.Module, rows: list[Row]) -> Tensor:
    model.eval()
    groups = batches(rows, 64, 0)
    with torch.no_grad():
        logits = torch.cat([run(model, [rows[i] for i in group]) for group in groups])
    return logits[torch.tensor([i for group in groups for i in group]).argsort()]


def report(name: str, logits: Tensor, rows: list[Row]) -> None:
    lifetime = torch.tensor([row["lifetime"] for row in rows])
    wanted, found = lifetime < 4, logits[:, :7].softmax(1)[:, :4].sum(1) > 0.5
    f1 = 2 * (wanted & found).sum() / (wanted.sum() + found.sum())
    print(f"{name}: short-lived F1 {f1:.3f}, log loss {cross_entropy(logits[:, :7], lifetime):.4f}", flush=True)


def fit(
    model: nn.Module,
    epochs: Iterable[list[Row]],
    count: int,
    rate: float,
    size: int = 32,
    loss: Loss = lifetime_loss,
    checkpoint: str | None = None,
) -> None:
    """Trains for `count` epochs with warm-up and linear decay, resuming from `checkpoint` if it exists."""
    weights = [p for p in model.parameters() if p.requires_grad]
    optimiser = torch.optim.AdamW(weights, rate, betas=(0.9, 0.98), fused=True)
    path = WORK / f"{checkpoint}.checkpoint"
    done = 0
    if checkpoint and path.exists():
        done, model_state, optimiser_state = torch.load(path)
        model.load_state_dict(model_state)
        optimiser.load_state_dict(optimiser_state)
    started = time.time()
    for epoch, rows in enumerate(epochs):
        if epoch < done:
            continue
        model.train()
        groups = batches(rows, size, epoch)
        for step, group in enumerate(groups):
            progress = (epoch + (step + 0.5) / len(groups)) / count
            optimiser.param_groups[0]["lr"] = rate * min(progress / 0.05, (1 - progress) / 0.95)
            batch = [rows[i] for i in group]
            torch.autograd.backward(loss(run(model, batch), batch))
            nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            if checkpoint and step % 200 == 0:
                print(f"{checkpoint}: {progress:.0%} in {time.time() - started:.0f} s", flush=True)
        if checkpoint:
            torch.save((epoch + 1, model.state_dict(), optimiser.state_dict()), path)
