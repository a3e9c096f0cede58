"""Trains the encoder on the labels."""

import random

import torch
from encoder import Encoder
from fitting import batches, read, run
from heads import Answers, Row, label_loss
from screen import Screen
from steps import cached, train
from torch import Tensor, nn

EASY_LOSS = 1.0  # a row with less is sometimes skipped, and weighs more when it isn't
LEAST_KEPT = 0.25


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
    return label_loss(answers, rows) * torch.tensor([row.get("weight", 1.0) for row in rows])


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
    written = read("written")
    first, second = cached("thinned", lambda: thinned(labelled, screen, [1, 0.33]))
    train("encoder", encoder, lambda: [first, second + written * 2], weighted_loss, 2e-4, 480)
