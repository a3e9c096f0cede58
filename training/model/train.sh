#!/usr/bin/env bash
# Retrains and exports the networks and the second stage. Run it again to resume from .work/model.
set -euo pipefail
python="${PYTHON:-python3}"
cd "$(dirname "$0")/../.."

"$python" training/model/vocabulary.py
npx tsx training/model/prepare.ts
"$python" training/model/train.py
"$python" training/model/export.py encoder
"$python" training/model/distil.py
"$python" training/model/export.py screen
npx tsx training/model/features.ts
"$python" training/model/second_stage.py
"$python" training/model/paper_tasks.py
