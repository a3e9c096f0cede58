"""The shipped encoder: all-MiniLM-L6-v2 with a lifetime head and an orientation head."""

import torch
from fitting import HEADS
from torch import Tensor, nn
from torch.nn.functional import gelu
from transformers import AutoModel
from vocabulary import PRETRAINED, kept_pieces

ATTENTION_HEADS = 12
MAX_TOKENS = 96


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        pretrained = AutoModel.from_pretrained(PRETRAINED)
        embeddings = pretrained.embeddings
        width = pretrained.config.hidden_size
        kept = embeddings.word_embeddings.weight[list(kept_pieces().values())]
        self.pieces = nn.Embedding.from_pretrained(kept.detach())
        self.positions = nn.Parameter(
            embeddings.position_embeddings.weight[:MAX_TOKENS] + embeddings.token_type_embeddings.weight[0]
        )
        self.norm = embeddings.LayerNorm
        self.layers = pretrained.encoder.layer
        self.head = nn.Linear(width, sum(HEADS))

    def forward(self, ids: Tensor) -> Tensor:
        states = self.norm(self.pieces(ids) + self.positions[: ids.shape[1]])
        # The product runs one sentence at a time, so the exported graph needs no mask.
        padding = None if torch.onnx.is_in_onnx_export() else (ids == 0)[:, None, None] * -1e4
        for layer in self.layers:
            # Only the first token is read out, which spares five sixths of the last layer.
            queries = states[:, :1] if layer is self.layers[-1] else states
            attention = layer.attention
            query, key, value = (
                project(source).reshape(source.shape[0], -1, ATTENTION_HEADS, 32).transpose(1, 2)
                for project, source in (
                    (attention.self.query, queries),
                    (attention.self.key, states),
                    (attention.self.value, states),
                )
            )
            scores = query @ key.transpose(2, 3) * 32**-0.5
            weights = (scores if padding is None else scores + padding).softmax(-1)
            mixed = (weights @ value).transpose(1, 2).flatten(2)
            states = attention.output.LayerNorm(attention.output.dense(mixed) + queries)
            states = layer.output.LayerNorm(layer.output.dense(gelu(layer.intermediate.dense(states))) + states)
        logits: Tensor = self.head(states[:, 0])
        return logits
