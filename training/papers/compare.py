"""The comparison classifiers: compare.py NAME reads splits as JSON and prints each split's predicted classes."""

import json
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

Row = tuple[list[int], list[float]]  # columns and their values

ESTIMATORS: dict[str, Callable[[], Any]] = {
    # The nearest to Weka's C4.5: entropy, and at least two items in a leaf.
    "tree": lambda: DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2, random_state=0),
    # "auto" was scikit-learn's default when the paper was written.
    "rbf": lambda: SVC(C=60, gamma="auto"),
    "forest": lambda: RandomForestClassifier(150, random_state=0),
    "knn": lambda: KNeighborsClassifier(5, weights="distance"),
}


def dense(rows: list[Row]) -> NDArray[np.float32]:
    width = 1 + max(max(columns, default=0) for columns, _ in rows)
    matrix = np.zeros((len(rows), width), dtype=np.float32)
    for vector, (columns, values) in zip(matrix, rows, strict=True):
        vector[columns] = values
    return matrix


def classify(name: str, train: list[Row], labels: list[int], test: list[Row]) -> list[int]:
    matrix = dense(train + test)
    if name in ESTIMATORS:
        estimator = ESTIMATORS[name]().fit(matrix[: len(train)], labels)
        return [int(label) for label in estimator.predict(matrix[len(train) :])]
    # PyTorch takes seconds to load, so only its own classifiers import it.
    from networks import classify_by_network

    return classify_by_network(name, matrix, labels)


print(json.dumps([classify(sys.argv[1], **split) for split in json.load(sys.stdin)]))
