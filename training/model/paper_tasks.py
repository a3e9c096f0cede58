"""Scores the encoder on each paper's own task. Each fold tunes its own copy of it, with a head for that task."""

import random

import torch
from encoder import Encoder
from fitting import WORK, answered, fit, read
from heads import Answers, Row
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedGroupKFold
from torch import Tensor
from torch.nn.functional import cross_entropy

# Each head starts from the product's nearest outputs.
VALIDITY = {"hours": 0, "days": 1, "weeks": 2, "months": 3, "years+": 4}
ORIENTATION = {"past": 7, "present": 8, "future": 9}
# The first paper's three classes: hours and days, weeks and months, years.
MERGED = torch.tensor([0, 0, 1, 1, 2])
EPOCHS = 2


def labels(rows: list[Row], head: dict[str, int]) -> Tensor:
    return torch.tensor([list(head).index(row["label"]) for row in rows])


def tuned_answers(train: list[Row], test: list[Row], head: dict[str, int], balance: Tensor | None) -> list[Row]:
    encoder = Encoder().narrow()
    encoder.load_state_dict(torch.load(WORK / "encoder.pt"))
    outputs = list(head.values())

    def loss(answers: Answers, rows: list[Row]) -> Tensor:
        return cross_entropy(answers.sentence[:, outputs], labels(rows, head), balance, reduction="none")

    fit(encoder, [train] * EPOCHS, loss, 1e-4, 200)
    return [row | {"chances": row["sentence"][outputs].softmax(0)} for row in answered(encoder, test)]


def validity() -> None:
    sentences, rows = read("validity"), []
    for fold in range(5):
        train, test = ([row for row in sentences if (row["fold"] == fold) == is_test] for is_test in (False, True))
        rows += tuned_answers(train, test, VALIDITY, None)
    found, truth = torch.stack([row["chances"] for row in rows]), labels(rows, VALIDITY)
    merged = torch.zeros(len(rows), 3).index_add(1, MERGED, found)
    five, three = (found.argmax(1) == truth).float().mean(), (merged.argmax(1) == MERGED[truth]).float().mean()
    print(f"Almquist and Jatowt, F1-micro: {100 * five:.1f} for five classes, {100 * three:.1f} for three", flush=True)


def orientation() -> None:
    """Folds never split a document. As in the paper, the score is on equally many sentences of each class."""
    sentences, rows = [row for row in read("orientation") if row["label"]], []
    truth = labels(sentences, ORIENTATION)
    counts = truth.bincount()
    for train, test in StratifiedGroupKFold(5).split(sentences, truth, [row["doc"] for row in sentences]):
        parts = [sentences[index] for index in train], [sentences[index] for index in test]
        rows += tuned_answers(*parts, ORIENTATION, counts.float().mean() / counts)
    random.Random(0).shuffle(rows)
    even = [row for name in ORIENTATION for row in [one for one in rows if one["label"] == name][: int(counts.min())]]
    score = f1_score(labels(even, ORIENTATION), [int(row["chances"].argmax()) for row in even], average="weighted")
    print(f"Dias et al., F1: {100 * score:.1f} on {len(even)} sentences", flush=True)


if __name__ == "__main__":
    validity()
    orientation()
