"""Fine-tunes RoBERTa-base, which is too slow to ship, for the shipped encoder to learn from."""

from collections.abc import Iterator

import torch
from fitting import HEADS, WORK, Row, fit, predict, read, report
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

PRETRAINED = "FacebookAI/roberta-base"
FROZEN_LAYERS = 3  # saves a sixth of the time; the lowest layers barely move in fine-tuning


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = AutoModel.from_pretrained(
            PRETRAINED,
            add_pooling_layer=False,
            attn_implementation="eager",
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.body.embeddings.requires_grad_(False)
        self.body.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        self.head = nn.Linear(self.body.config.hidden_size, sum(HEADS))

    def forward(self, ids: Tensor) -> Tensor:
        mask = ids != 0
        mask[:, 0] = True  # RoBERTa's first token shares its id with the padding
        states = self.body(ids, attention_mask=mask).last_hidden_state
        logits: Tensor = self.head((states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))
        return logits


def retokenised(rows: list[Row]) -> list[Row]:
    encoded = AutoTokenizer.from_pretrained(PRETRAINED)([row["text"] for row in rows], truncation=True, max_length=96)
    return [row | {"ids": ids} for row, ids in zip(rows, encoded["input_ids"], strict=True)]


def epochs() -> Iterator[list[Row]]:
    """The extra labels are all hard cases, so they come last."""
    yield retokenised(read("train"))
    yield retokenised(read("train") + read("extra"))


if __name__ == "__main__":
    teacher = Teacher()
    fit(teacher, epochs(), 2, 4e-5, checkpoint="teacher")
    torch.save(teacher.state_dict(), WORK / "teacher.pt")
    held_out = retokenised(read("held-out"))
    report("teacher", predict(teacher, held_out), held_out)
