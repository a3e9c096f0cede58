"""Trains the screen on the labels, and on the exported encoder's answers for sentences that have none."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnxruntime
import torch
from encoder import Encoder
from fitting import read
from heads import Row, imitation_loss, label_loss
from screen import Screen
from steps import train


def taught(rows: list[Row]) -> list[Row]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    teacher = onnxruntime.InferenceSession("models/encoder.onnx", options)

    def answer(row: Row) -> Row:
        sentence, pieces = teacher.run(None, {"ids": np.array([row["ids"]], dtype=np.int32)})
        return {"ids": row["ids"], "sentence": sentence[0], "pieces": pieces[0]}

    with ThreadPoolExecutor(torch.get_num_threads()) as pool:
        return list(pool.map(answer, rows))


if __name__ == "__main__":
    labelled, written = read("train"), read("written")
    screen = Screen(Encoder().pieces.weight)
    train("labelled-screen", screen, lambda: [labelled + written] * 2, label_loss, 5e-3, 800)
    train("screen", screen, lambda: [taught(read("unlabelled") + written)] * 2, imitation_loss, 3e-3, 800)
