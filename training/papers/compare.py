"""The comparison classifiers: compare.py NAME reads splits as JSON and prints each split's predicted classes."""

import json
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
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


def stack(rows: list[Row]) -> csr_matrix:
    starts = np.cumsum([0, *(len(columns) for columns, _ in rows)])
    columns, values = (np.concatenate(part) for part in zip(*rows, strict=True))
    return csr_matrix((values.astype(np.float32), columns.astype(np.int32), starts.astype(np.int32)))


def classify(name: str, train: list[Row], labels: list[int], test: list[Row]) -> list[int]:
    # Only the tree is given bags of words, on which it is many times faster if they stay sparse.
    matrix = stack(train + test) if name == "tree" else stack(train + test).toarray()
    if name in ESTIMATORS:
        estimator = ESTIMATORS[name]().fit(matrix[: len(train)], labels)
        return [int(label) for label in estimator.predict(matrix[len(train) :])]
    # PyTorch takes seconds to load, so only its own classifiers import it.
    from networks import classify_by_network

    return classify_by_network(name, matrix, labels)


print(json.dumps([classify(sys.argv[1], **split) for split in json.load(sys.stdin)]))
