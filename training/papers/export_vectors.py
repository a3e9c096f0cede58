"""Writes the words of spaCy's en_core_web_lg, lower-cased, and their vectors: PATH.json and PATH.f32."""

import json
import sys
from pathlib import Path

import spacy

vocab = spacy.load("en_core_web_lg").vocab
rows: dict[str, int] = {}
for key, row in vocab.vectors.key2row.items():
    word = vocab.strings[key]
    # A capitalised form stands in only where the lower-case one is missing.
    if word.isalnum() and (word.islower() or word.lower() not in rows):
        rows[word.lower()] = row

vocab.vectors.data[list(rows.values())].astype("<f4").tofile(f"{sys.argv[1]}.f32")
Path(f"{sys.argv[1]}.json").write_text(json.dumps(list(rows)), encoding="utf-8")
