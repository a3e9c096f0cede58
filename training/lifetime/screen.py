"""The screen: a small recurrent model that settles the easy sentences in a fraction of a millisecond."""

import torch
from fitting import HEADS
from torch import Tensor, nn

WIDTH = 96


class Screen(nn.Module):
    def __init__(self, pretrained_pieces: Tensor) -> None:
        super().__init__()
        centred = pretrained_pieces - pretrained_pieces.mean(0)
        reduced = centred @ torch.linalg.svd(centred, full_matrices=False).Vh[:WIDTH].T
        self.pieces = nn.Embedding.from_pretrained(0.5 * reduced / reduced.std(), freeze=False)
        self.dropout = nn.Dropout(0.1)
        self.reader = nn.LSTM(WIDTH, WIDTH, batch_first=True, bidirectional=True)
        self.head = nn.Sequential(nn.Linear(4 * WIDTH, 128), nn.ReLU(), nn.Linear(128, sum(HEADS)))

    def forward(self, ids: Tensor) -> Tensor:
        states, _ = self.reader(self.dropout(self.pieces(ids)))
        logits: Tensor = self.head(self.dropout(torch.cat([states.mean(1), states.amax(1)], 1)))
        return logits
