"""Prints the corpus sentences that the encoder is least sure of, to be labelled for extra-labels.tsv."""

import sys

import torch
from encoder import Encoder
from fitting import WORK, doubt, predict, read

if __name__ == "__main__":
    encoder = Encoder()
    encoder.load_state_dict(torch.load(WORK / "final-encoder.pt"))
    rows = read("unlabelled")[::6]
    for index in doubt(predict(encoder, rows)).topk(int(sys.argv[1])).indices.tolist():
        print(rows[index]["key"], rows[index]["date"] or "", rows[index]["text"], sep="\t")
