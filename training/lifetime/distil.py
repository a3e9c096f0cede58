"""Distils the teacher into the encoder, and both into the screen. A finished step is never repeated."""

from collections.abc import Callable

import torch
from encoder import Encoder
from fitting import WORK, Row, chances, doubt, fit, predict, read, report
from screen import Screen
from teacher import Teacher, retokenised
from torch import Tensor, nn

TAUGHT = 110_000
CHUNK = 10_000


def cached(name: str, compute: Callable[[], Tensor]) -> Tensor:
    path = WORK / f"{name}.pt"
    if not path.exists():
        torch.save(compute(), path)
        print(f"{name}: done", flush=True)
    result: Tensor = torch.load(path)
    return result


def labelled_by(name: str, model: nn.Module, rows: list[Row], inputs: list[Row]) -> list[Row]:
    def chunk(start: int) -> Tensor:
        return cached(f"{name}-{start}", lambda: chances(predict(model, inputs[start : start + CHUNK])))

    targets = torch.cat([chunk(start) for start in range(0, len(rows), CHUNK)])
    return [row | {"target": target} for row, target in zip(rows, targets, strict=True)]


def train(name: str, model: nn.Module, epochs: list[list[Row]], rate: float, size: int) -> None:
    fit(model, epochs, len(epochs), rate, size, checkpoint=name)
    torch.save(model.state_dict(), WORK / f"{name}.pt")
    held_out = read("held-out")
    report(name, predict(model, held_out), held_out)


if __name__ == "__main__":
    gold, unlabelled = read("train") + read("extra"), read("unlabelled")
    encoder = Encoder()

    # The teacher is slow, so it labels mostly what a first, rough screen finds hard.
    rough = Screen(encoder.pieces.weight)
    train("rough-screen", rough, [gold] * 2, 4e-3, 64)
    hardness = cached("hardness", lambda: doubt(predict(rough, unlabelled)) * torch.randn(len(unlabelled)).exp())
    ranked = [unlabelled[index] for index in hardness.argsort(descending=True).tolist()]
    hard, easy = ranked[:TAUGHT], ranked[TAUGHT:]

    teacher = Teacher()
    teacher.load_state_dict(torch.load(WORK / "teacher.pt"))
    hard = labelled_by("hard", teacher, hard, retokenised(hard))
    train("encoder", encoder, [gold + hard] * 2, 2e-4, 48)

    easy = labelled_by("easy", encoder, easy, easy)
    screen = Screen(encoder.pieces.weight)
    train("screen", screen, [gold + hard + easy] * 3, 5e-3, 128)

    # A last, gentle pass stresses the kind of claim that both students still miss.
    standing = read("standing")
    standing = labelled_by("standing", teacher, standing, retokenised(standing))
    train("final-encoder", encoder, [standing * 2 + (gold + hard)[::5]], 6e-5, 48)
    train("final-screen", screen, [standing * 6 + gold + hard + easy[::3]], 1.5e-3, 128)
