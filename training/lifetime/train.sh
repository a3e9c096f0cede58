#!/usr/bin/env bash
# Retrains and exports everything in models/ but the lexicon. Run it again to resume from .work/lifetime.
set -euo pipefail
python="${PYTHON:-python3}"
cd "$(dirname "$0")/../.."

"$python" training/lifetime/vocabulary.py
npx tsx training/lifetime/prepare.ts
"$python" training/lifetime/teacher.py
"$python" training/lifetime/distil.py
"$python" training/lifetime/export.py
npx tsx training/lifetime/features.ts
"$python" training/lifetime/second_stage.py
"$python" training/lifetime/validity.py
