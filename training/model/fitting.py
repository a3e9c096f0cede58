"""The training loop that every network shares."""

import json
import os
import random
import time
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

import torch
from heads import Answers, Row
from torch import Tensor, nn

WORK = Path(".work/model")
BATCHES_A_STEP = 3  # each has one length, so a step mixes several
Loss = Callable[[Answers, list[Row]], Tensor]

torch.set_num_threads(int(os.environ.get("THREADS", torch.get_num_threads())))
torch.set_flush_denormal(True)
torch.manual_seed(0)


def read(name: str) -> list[Row]:
    with (WORK / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def batches(rows: list[Row], pieces: int, seed: int = 0) -> list[list[Row]]:
    """Shuffled batches of about so many pieces. A batch's rows have one length, so nothing is padded."""
    shuffler = random.Random(seed)
    ordered = sorted(rows, key=lambda row: len(row["ids"]) + shuffler.random())
    grouped: list[list[Row]] = []
    for length, group in groupby(ordered, lambda row: len(row["ids"])):
        same, size = list(group), max(1, pieces // length)
        grouped += [same[start : start + size] for start in range(0, len(same), size)]
    shuffler.shuffle(grouped)
    return grouped


def run(model: nn.Module, batch: list[Row]) -> Answers:
    answers: Answers = model(torch.tensor([row["ids"] for row in batch]))
    return answers


def answered(model: nn.Module, rows: list[Row]) -> list[Row]:
    """The rows, in another order, each with the model's answers."""
    model.eval()
    with torch.no_grad():
        return [
            row | {"sentence": sentence, "pieces": pieces}
            for batch in batches(rows, 1000)
            for row, sentence, pieces in zip(batch, *run(model, batch), strict=True)
        ]


def fit(model: nn.Module, epochs: list[list[Row]], loss: Loss, rate: float, pieces: int, name: str = "") -> None:
    """Trains with warm-up and linear decay. A named run keeps a checkpoint, and resumes from it."""
    weights = {key: weight for key, weight in model.named_parameters() if weight.requires_grad}
    decayed = [weight for key, weight in weights.items() if weight.dim() > 1 and key != "positions"]
    others = [weight for key, weight in weights.items() if weight.dim() == 1 or key == "positions"]
    groups = [{"params": decayed, "weight_decay": 0.05}, {"params": others, "weight_decay": 0.0}]
    optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True)
    queue = [batch for seed, rows in enumerate(epochs) for batch in batches(rows, pieces, seed)]
    steps, done, path = len(queue) // BATCHES_A_STEP, 0, WORK / f"{name}.checkpoint"
    if name and path.exists():
        done, model_state, optimiser_state = torch.load(path)
        model.load_state_dict(model_state)
        optimiser.load_state_dict(optimiser_state)
    model.train()
    started = time.time()
    for step in range(done, steps):
        progress = (step + 0.5) / steps
        for group in optimiser.param_groups:
            group["lr"] = rate * min(progress / 0.04, (1 - progress) / 0.96)
        for batch in queue[step * BATCHES_A_STEP : (step + 1) * BATCHES_A_STEP]:
            torch.autograd.backward(loss(run(model, batch), batch).sum() / pieces)
        nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if name and step % 100 == 20:
            print(f"{name}: step {step} of {steps}, {time.time() - started:.0f} s", flush=True)
            torch.save((step + 1, model.state_dict(), optimiser.state_dict()), path)
