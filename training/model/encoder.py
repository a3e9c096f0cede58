"""The shipped encoder: all-MiniLM-L6-v2, with half of its feed-forward units."""

import torch
from heads import Answers, Heads
from torch import Tensor, nn
from torch.nn.functional import gelu
from transformers import AutoModel
from vocabulary import PRETRAINED, pretrained_ids

ATTENTION_HEADS = 12
MAX_TOKENS = 96
KEPT_UNITS = 768


def coarse(table: Tensor) -> Tensor:
    """Rounds embeddings to about four bits, which halves them in a zip and adds under 1% to their variance."""
    step = 0.3 * table.std()
    return (table / step).round() * step


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        pretrained = AutoModel.from_pretrained(PRETRAINED)
        embeddings = pretrained.embeddings
        self.pieces = nn.Embedding.from_pretrained(coarse(embeddings.word_embeddings.weight[pretrained_ids()].detach()))
        self.positions = nn.Parameter(
            embeddings.position_embeddings.weight[:MAX_TOKENS] + embeddings.token_type_embeddings.weight[0]
        )
        self.norm = embeddings.LayerNorm
        self.layers = pretrained.encoder.layer
        self.heads = Heads(pretrained.config.hidden_size)

    def narrow(self, worth: list[Tensor] | None = None) -> "Encoder":
        """Keeps each layer's most useful feed-forward units. With no `worth`, only takes the shape, to load weights."""
        for number, layer in enumerate(self.layers):
            kept = worth[number].topk(KEPT_UNITS).indices if worth else torch.arange(KEPT_UNITS)
            into, out_of = layer.intermediate.dense, layer.output.dense
            into.weight, into.bias = nn.Parameter(into.weight[kept]), nn.Parameter(into.bias[kept])
            out_of.weight = nn.Parameter(out_of.weight[:, kept].contiguous())
        return self

    def read(self, ids: Tensor) -> Tensor:
        """A state for each piece. A batch's sentences have one length, so there is no mask."""
        count = len(ids)  # a constant in the exported graph, which reads one sentence a run
        states: Tensor = self.norm(self.pieces(ids) + self.positions[: ids.shape[1]])
        for layer in self.layers:
            attention = layer.attention
            query, key, value = (
                project(states).reshape(count, -1, ATTENTION_HEADS, 32).transpose(1, 2)
                for project in (attention.self.query, attention.self.key, attention.self.value)
            )
            weights = (query @ key.transpose(2, 3) * 32**-0.5).softmax(-1)
            mixed = (weights @ value).transpose(1, 2).reshape(count, -1, ATTENTION_HEADS * 32)
            states = attention.output.LayerNorm(attention.output.dense(mixed) + states)
            states = layer.output.LayerNorm(layer.output.dense(gelu(layer.intermediate.dense(states))) + states)
        return states

    def forward(self, ids: Tensor) -> Answers:
        answers: Answers = self.heads(self.read(ids))
        return answers
