"""Writes the networks' vocabulary: MiniLM's word pieces, less those that English text seldom needs."""

import gzip
import json
import os
from collections import Counter
from pathlib import Path

from transformers import AutoTokenizer

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
FILE = Path("models/vocabulary.txt")
SYMBOLS = set("£€¥°©®§·•×±½«»ßøæłđ")
WHOLE_WORDS = 16_000  # a rarer word is spelt from pieces


def pretrained_ids() -> list[int]:
    """The pretrained id of each piece in the vocabulary."""
    ids = AutoTokenizer.from_pretrained(PRETRAINED).get_vocab()
    return [ids[piece] for piece in FILE.read_text(encoding="utf-8").split("\n")]


def sample_of(genre: str) -> list[str]:
    corpus = Path(os.environ.get("BEST_BEFORE_DATA", "../shared/data"), f"corpus/{genre}.jsonl.gz")
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        documents = [json.loads(line) for line in lines]
    return [" ".join(document["sentences"]) for document in documents if document["source"] != "bbc-2004-05"][:3000]


if __name__ == "__main__":
    tokeniser = AutoTokenizer.from_pretrained(PRETRAINED)
    texts = [text for genre in ("news", "web", "wikipedia", "tech") for text in sample_of(genre)]
    counts = Counter(i for ids in tokeniser(texts, verbose=False)["input_ids"] for i in ids)
    usable = {
        piece: index
        for piece, index in sorted(tokeniser.get_vocab().items(), key=lambda item: item[1])
        if not piece.startswith("[unused") and all(c.isascii() or c in SYMBOLS for c in piece)
    }
    words = sorted((piece for piece in usable if piece.isalpha() and len(piece) > 2), key=lambda p: -counts[usable[p]])
    rare = set(words[WHOLE_WORDS:])
    FILE.write_text("\n".join(piece for piece in usable if piece not in rare), encoding="utf-8")
