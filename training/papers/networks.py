"""The MLP and the LSTM of Almquist and Jatowt."""

import copy
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

EMBEDDINGS = Path(".work/papers/embeddings.f32")
EMBEDDING_WIDTH = 300
DROPOUT = 0.75
BATCH = 32  # Keras's default
MAX_EPOCHS = 60
STOPPING_SHARE = 0.1  # of the training fold, held out to decide when to stop

torch.set_num_threads(1)


def mlp(width: int, classes: int) -> nn.Module:
    hidden = [layer for size in (width, 500) for layer in (nn.Linear(size, 500), nn.ReLU(), nn.Dropout(DROPOUT))]
    return nn.Sequential(*hidden, nn.Linear(500, classes))


class Recurrent(nn.Module):
    """Reads rows of word numbers, which count from 1 and are padded with 0."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.vectors = np.memmap(EMBEDDINGS, dtype="<f4", mode="r").reshape(-1, EMBEDDING_WIDTH)
        self.dense = nn.Sequential(nn.Linear(EMBEDDING_WIDTH, 120), nn.Tanh(), nn.Dropout(DROPOUT))
        self.lstm = nn.LSTM(120, 40, num_layers=2, dropout=DROPOUT, batch_first=True)
        self.output = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(40, classes))

    def forward(self, words: Tensor) -> Tensor:
        lengths = (words > 0).sum(1).clamp(min=1)
        rows = words[:, : int(lengths.max())].long() - 1
        states, _ = self.lstm(self.dense(torch.tensor(self.vectors[rows.numpy()])))
        logits: Tensor = self.output(states[torch.arange(len(words)), lengths - 1])
        return logits


def fit(network: nn.Module, inputs: Tensor, labels: Tensor, patience: int) -> None:
    order = torch.randperm(len(labels))
    cut = int(STOPPING_SHARE * len(labels))
    held_out, train = order[:cut], order[cut:]
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    best_loss, best_epoch, best_state = float("inf"), 0, network.state_dict()
    for epoch in range(MAX_EPOCHS):
        network.train()
        for batch in torch.split(train[torch.randperm(len(train))], BATCH):
            optimiser.zero_grad()
            torch.autograd.backward(cross_entropy(network(inputs[batch]), labels[batch]))
            optimiser.step()
        network.eval()
        loss = cross_entropy(network(inputs[held_out]), labels[held_out]).item()
        if loss < best_loss:
            best_loss, best_epoch, best_state = loss, epoch, copy.deepcopy(network.state_dict())
        elif epoch - best_epoch >= patience:
            break
    network.load_state_dict(best_state)


def classify_by_network(name: str, matrix: NDArray[np.float32], labels: list[int]) -> list[int]:
    """Fits on the rows that have labels and predicts the rest."""
    torch.manual_seed(0)
    inputs, classes = torch.from_numpy(matrix), max(labels) + 1
    network, patience = (mlp(inputs.shape[1], classes), 7) if name == "mlp" else (Recurrent(classes), 5)
    fit(network, inputs[: len(labels)], torch.tensor(labels), patience)
    return [int(label) for label in network(inputs[len(labels) :]).argmax(1)]
