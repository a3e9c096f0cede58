"""Fits the second stage on held-out documents, and prints what each group of features is worth."""

import json
from pathlib import Path

import torch
from fitting import read
from heads import Row, sentence_loss
from sklearn.feature_extraction import DictVectorizer
from sklearn.model_selection import GroupKFold
from torch import Tensor

PENALTY = 2.0
GROUPS = {"page context": ("page", "near"), "dates": ("asOf", "deadline", "date", "day", "period", "modern", "old")}


def logits_of(rows: list[Row]) -> Tensor:
    return torch.tensor([row["logits"] for row in rows])


def fit_weights(rows: list[Row], features: Tensor) -> Tensor:
    """A ridge-penalised correction to the network's logits."""
    logits = logits_of(rows)
    weights = torch.zeros(features.shape[1], logits.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        value = sentence_loss(logits + features @ weights, rows).sum() + PENALTY * weights.square().sum()
        torch.autograd.backward(value)
        return value

    optimiser.step(loss)
    return weights.detach()


def cross_validated_loss(rows: list[Row], features: Tensor) -> float:
    logits = logits_of(rows)
    for train, test in GroupKFold(2).split(rows, groups=[row["doc"] for row in rows]):
        logits[test] += features[test] @ fit_weights([rows[index] for index in train], features[train])
    return float(sentence_loss(logits, rows).mean())


if __name__ == "__main__":
    sentences = read("features")
    vectoriser = DictVectorizer(sparse=False)
    values = torch.tensor(vectoriser.fit_transform([row["features"] for row in sentences])).float()
    names: list[str] = vectoriser.feature_names_

    fitted = fit_weights(sentences, values).double().round(decimals=2).tolist()
    lines = [f"  {json.dumps(name)}: {row}" for name, row in zip(names, fitted, strict=True)]
    Path("models/second-stage.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")

    print(f"no second stage: loss {sentence_loss(logits_of(sentences), sentences).mean():.4f}")
    print(f"as shipped: loss {cross_validated_loss(sentences, values):.4f}")
    for group, prefixes in GROUPS.items():
        kept = torch.tensor([not name.startswith(prefixes) for name in names])
        print(f"without {group}: loss {cross_validated_loss(sentences, values[:, kept]):.4f}")
