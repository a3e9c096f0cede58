"""The screen: a small recurrent network that settles the easy sentences in a fraction of a millisecond."""

import torch
from heads import Answers, Heads
from torch import Tensor, nn

PIECE_WIDTH = 64
WIDTH = 96


class Screen(nn.Module):
    def __init__(self, pretrained_pieces: Tensor) -> None:
        super().__init__()
        centred = pretrained_pieces - pretrained_pieces.mean(0)
        reduced = centred @ torch.linalg.svd(centred, full_matrices=False).Vh[:PIECE_WIDTH].T
        self.pieces = nn.Embedding.from_pretrained(0.5 * reduced / reduced.std(), freeze=False)
        self.dropout = nn.Dropout(0.1)
        self.reader = nn.LSTM(PIECE_WIDTH, WIDTH, batch_first=True, bidirectional=True)
        self.mixer = nn.Linear(2 * WIDTH, WIDTH)
        self.gist = nn.Linear(2 * WIDTH, WIDTH)
        self.heads = Heads(WIDTH)

    def forward(self, ids: Tensor) -> Answers:
        states, _ = self.reader(self.dropout(self.pieces(ids)))
        # Whether a word is a claim depends on the whole sentence, which is further than an LSTM remembers well.
        answers: Answers = self.heads((self.mixer(states) + self.gist(states.amax(1, keepdim=True))).relu())
        return answers
