"""Trains the encoder on the labels, and the screen on the encoder's answers. A finished step is never repeated."""

import random
from collections.abc import Callable
from typing import TypeVar

import torch
from encoder import Encoder
from fitting import WORK, Loss, answered, batches, fit, read, run
from heads import Answers, Row, imitation_loss, label_loss
from scores import report
from screen import Screen
from torch import Tensor, nn

Result = TypeVar("Result")
EASY_LOSS = 1.0  # a row with less is sometimes skipped, and weighs more when it isn't
LEAST_KEPT = 0.25


def cached(name: str, compute: Callable[[], Result]) -> Result:
    path = WORK / f"{name}.pt"
    if not path.exists():
        torch.save(compute(), path)
    result: Result = torch.load(path)
    return result


def train(
    name: str, model: nn.Module, epochs: Callable[[], list[list[Row]]], loss: Loss, rate: float, pieces: int
) -> None:
    def weights() -> dict[str, Tensor]:
        fit(model, epochs(), loss, rate, pieces, name)
        report(name, model)
        return model.state_dict()

    model.load_state_dict(cached(name, weights))


def worth_of_units(encoder: Encoder, rows: list[Row]) -> list[Tensor]:
    """For each feed-forward unit, about how much the loss would move without it."""
    outputs = [layer.output.dense.weight for layer in encoder.layers]
    worth = [torch.zeros(weight.shape[1]) for weight in outputs]
    for batch in batches(rows, 120)[:300]:
        slopes = torch.autograd.grad(label_loss(run(encoder, batch), batch).sum(), outputs)
        for total, weight, slope in zip(worth, outputs, slopes, strict=True):
            total += (weight.detach() * slope).sum(0).abs()
    return worth


def thinned(rows: list[Row], judge: nn.Module, shares: list[float]) -> list[list[Row]]:
    """Epochs, or shares of one, that spend less time on the rows that `judge` gets right, with the same mean slope."""
    judge.eval()
    with torch.no_grad():
        kept = [
            (row, min(1.0, max(LEAST_KEPT, loss / EASY_LOSS)))
            for batch in batches(rows, 2000)
            for row, loss in zip(batch, label_loss(run(judge, batch), batch).tolist(), strict=True)
        ]
    dice = random.Random(0)
    return [
        [row | {"weight": 1 / chance} for row, chance in kept if dice.random() < chance * share] for share in shares
    ]


def weighted_loss(answers: Answers, rows: list[Row]) -> Tensor:
    return label_loss(answers, rows) * torch.tensor([row["weight"] for row in rows])


if __name__ == "__main__":
    labelled = read("train")
    plain = [row for row in labelled if row["today"] and row["sample"] != "hard"]
    hard = [row for row in labelled if row["today"] and row["sample"] == "hard"]

    encoder = Encoder()
    train("wide", encoder, lambda: [plain], label_loss, 2e-4, 360)
    encoder.narrow(cached("worth", lambda: worth_of_units(encoder, plain)))
    train("narrow", encoder, lambda: [hard[::2]], label_loss, 2.5e-4, 400)

    screen = Screen(encoder.pieces.weight)
    train("rough-screen", screen, lambda: [labelled], label_loss, 5e-3, 600)
    train("encoder", encoder, lambda: thinned(labelled, screen, [1, 0.33]), weighted_loss, 2e-4, 480)

    taught = cached("taught", lambda: answered(encoder, read("unlabelled")))
    train("screen", screen, lambda: [taught] * 3, imitation_loss, 4e-3, 800)
