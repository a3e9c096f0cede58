"""Writes the encoder's vocabulary, less the pieces that English text never needs."""

from pathlib import Path

from transformers import AutoTokenizer

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
SYMBOLS = set("£€¥°©®§·•×±½«»ßøæłđ")


def kept_pieces() -> dict[str, int]:
    """Each kept piece with its pretrained id, in id order."""
    pieces = AutoTokenizer.from_pretrained(PRETRAINED).get_vocab()
    return {
        piece: index
        for piece, index in sorted(pieces.items(), key=lambda item: item[1])
        if not piece.startswith("[unused") and all(c.isascii() or c in SYMBOLS for c in piece)
    }


if __name__ == "__main__":
    Path("models/vocabulary.txt").write_text("\n".join(kept_pieces()), encoding="utf-8")
