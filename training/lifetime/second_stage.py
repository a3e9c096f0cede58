"""Fits the second stage on held-out documents, and prints what each feature group is worth."""

import json
from pathlib import Path

import torch
from fitting import Row, read, report
from sklearn.feature_extraction import DictVectorizer
from sklearn.model_selection import GroupKFold
from torch import Tensor
from torch.nn.functional import cross_entropy

SHIPPED = ["own", "page", "dates"]
PENALTY = 3.0


def matrix(rows: list[Row], group: str) -> tuple[Tensor, list[str]]:
    vectoriser = DictVectorizer(sparse=False)
    values = torch.tensor(vectoriser.fit_transform([row["groups"][group] for row in rows])).float()
    if group not in SHIPPED:
        # A group on offer gets unit variance in all, whatever its width.
        values = (values - values.mean(0)) / values.var(0).sum().sqrt()
    return values, vectoriser.feature_names_


def fit_weights(own: Tensor, features: Tensor, labels: Tensor) -> Tensor:
    """A ridge-penalised correction to the network's log chances."""
    weights = torch.zeros(features.shape[1], own.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        value = cross_entropy(own + features @ weights, labels, reduction="sum") + PENALTY * weights.square().sum()
        torch.autograd.backward(value)
        return value

    optimiser.step(loss)
    return weights.detach()


if __name__ == "__main__":
    sentences = read("features")
    network = torch.tensor([row["own"] for row in sentences]).log()
    gold = torch.tensor([row["lifetime"] for row in sentences])
    groups = {name: matrix(sentences, name) for name in sentences[0]["groups"]}

    def joined(names: list[str]) -> Tensor:
        return torch.cat([groups[name][0] for name in names], 1)

    def cross_validate(title: str, names: list[str]) -> None:
        features, logits = joined(names), network.clone()
        for train, test in GroupKFold(5).split(sentences, groups=[row["doc"] for row in sentences]):
            logits[test] += features[test] @ fit_weights(network[train], features[train], gold[train])
        report(title, logits, sentences)

    report("no second stage", network, sentences)
    cross_validate("as shipped", SHIPPED)
    for name in groups:
        if name in SHIPPED:
            cross_validate(f"without {name}", [other for other in SHIPPED if other != name])
        else:
            cross_validate(f"with {name}", [*SHIPPED, name])

    columns = [column for name in SHIPPED for column in groups[name][1]]
    fitted = fit_weights(network, joined(SHIPPED), gold).double().round(decimals=3).tolist()
    lines = [f"  {json.dumps(column)}: {row}" for column, row in zip(columns, fitted, strict=True)]
    Path("models/second-stage.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
