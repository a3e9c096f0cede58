"""Steps of training whose results are kept, so that a finished one is never repeated."""

from collections.abc import Callable
from typing import TypeVar

import torch
from fitting import WORK, Loss, fit
from heads import Row
from scores import report
from torch import Tensor, nn

Result = TypeVar("Result")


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
