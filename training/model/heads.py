"""What both networks answer, and how far an answer is from a label. src/lifetime/outputs.ts reads the same layout."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

Row = dict[str, Any]

# Of a sentence: its lifetime, its orientation, whether it has no claim, an aside or a main one, and that claim's life.
SENTENCE_HEADS = [7, 4, 3, 9]
KINDS = 11  # of a piece: no claim, or one of ten kinds. One more output says whether its claim is the first
LIFE_EDGES = torch.tensor([0.1, 1, 10, 42, 365, 730, 1460, 3650, 9125]).log()  # days; the ninth class never ends
LIFETIME_OF_LIFE = torch.tensor([0, 1, 2, 3, 4, 4, 4, 5, 5])
STATES = ["none", "aside", "fresh", "stale", "unknown"]
# A title that still holds is labelled fresh, and a fresh claim beside an old title is labelled an aside.
CROSSOVER = 0.15
UNDATED_AGES = {"stale": 3650}  # days; other undated text is taken to be three years old


class Answers(NamedTuple):
    sentence: Tensor
    pieces: Tensor


class Heads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.pieces = nn.Linear(width, KINDS + 1)
        self.sentence = nn.Linear(2 * width, sum(SENTENCE_HEADS))

    def forward(self, states: Tensor) -> Answers:
        pieces = self.pieces(states)
        # The words of the first claim say most about how long it lasts.
        claim = (pieces[..., KINDS:].softmax(1) * states).sum(1)
        return Answers(self.sentence(torch.cat([states.mean(1), claim], 1)), pieces)


def chances(sentence: Tensor) -> list[Tensor]:
    return [head.softmax(-1) for head in sentence.split(SENTENCE_HEADS, -1)]


def state_chances(sentence: Tensor, rows: list[Row]) -> Tensor:
    """The chance of each of STATES at each row's age. Each class of life ends evenly on a log scale."""
    _, _, role, life = chances(sentence)
    none, aside, main = role.unbind(1)
    ages = torch.tensor([max(1.0, row["age"] or UNDATED_AGES.get(row["today"], 1100)) for row in rows]).float()
    spans_ended = ((ages.log()[:, None] - LIFE_EDGES[:-1]) / LIFE_EDGES.diff()).clamp(0, 1)
    # The second stage's rows say whether a stated deadline has passed, which overrules the claim's life.
    stated = torch.tensor([row.get("ended", -1) for row in rows]).float()
    stale = main * torch.where(stated < 0, (life[:, :-1] * spans_ended).sum(1), stated.clamp(0.02))
    fresh = main - stale
    return torch.stack([none, aside.lerp(fresh, CROSSOVER), fresh.lerp(aside, CROSSOVER), stale, aside + main], 1)


def surprise(predicted: Tensor, allowed: Tensor) -> Tensor:
    """The log loss of a label that allows some classes; zero where there is no label."""
    return -((predicted * allowed).sum(1) + 1e-6).log() * allowed.any(1)


def pieces_loss(pieces: Tensor, kinds: Tensor, first: Tensor) -> Tensor:
    kind_loss = cross_entropy(pieces[..., :KINDS].transpose(1, 2), kinds, reduction="none")
    first_loss = binary_cross_entropy_with_logits(pieces[..., KINDS], first, reduction="none")
    return (0.25 * kind_loss + 0.08 * first_loss).sum(1)


def sentence_loss(sentence: Tensor, rows: list[Row]) -> Tensor:
    """One loss for each row. Each part counts only where the row has its label."""
    lifetimes, orientations = (torch.tensor([row[name] for row in rows]) for name in ("lifetime", "orientation"))
    states = torch.tensor([[row["today"] == state for state in STATES] for row in rows])
    lifetime, orientation, _, life = chances(sentence)
    is_short = torch.arange(7) < 4
    same_side_of_a_year = (lifetimes[:, :4].any(1, True) & is_short) | (lifetimes[:, 4:].any(1, True) & ~is_short)
    # A stale sentence's lifetime is its main claim's. That is all that tells hours from months, as no text is so new.
    lives = lifetimes[:, LIFETIME_OF_LIFE] * (states[:, 3] & lifetimes[:, :5].any(1))[:, None]
    return (
        0.4 * surprise(lifetime, lifetimes)
        + 0.4 * surprise(lifetime, same_side_of_a_year)
        + 0.2 * surprise(orientation, orientations)
        + surprise(state_chances(sentence, rows), states)
        + 0.4 * surprise(life, lives)
    )


def label_loss(answers: Answers, rows: list[Row]) -> Tensor:
    kinds, first = (torch.tensor([row[name] for row in rows]) for name in ("kinds", "first"))
    has_claims_labelled = torch.tensor([row["today"] is not None for row in rows])
    return (
        sentence_loss(answers.sentence, rows) + pieces_loss(answers.pieces, kinds, first.float()) * has_claims_labelled
    )


def imitation_loss(answers: Answers, rows: list[Row]) -> Tensor:
    """How far each row's answers are from its teacher's."""
    sentence, pieces = (torch.stack([torch.as_tensor(row[name]) for row in rows]) for name in Answers._fields)
    wanted = chances(sentence)
    lifetime, orientation, role, life = (
        cross_entropy(head, target, reduction="none")
        for head, target in zip(answers.sentence.split(SENTENCE_HEADS, 1), wanted, strict=True)
    )
    kinds = pieces[..., :KINDS].softmax(2).transpose(1, 2)
    of_pieces = pieces_loss(answers.pieces, kinds, pieces[..., KINDS].sigmoid())
    return 0.8 * lifetime + 0.2 * orientation + role + life * wanted[2][:, 2] + of_pieces
