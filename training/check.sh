#!/usr/bin/env bash
# Lints and type-checks the Python, in a small environment of its own.
set -euo pipefail
cd "$(dirname "$0")"

tools=../.work/lint
python3 -m venv "$tools"
pip=("$tools/bin/pip" install --quiet --constraint requirements.txt)
"${pip[@]}" mypy ruff numpy
# mypy only reads these, so it needs none of their dependencies. PyTorch's Mac wheel has the same types and no CUDA.
"${pip[@]}" --no-deps onnx transformers
"${pip[@]}" --no-deps --upgrade --platform macosx_14_0_arm64 --target "$(echo "$tools"/lib/python*/site-packages)" torch

"$tools/bin/ruff" check .
"$tools/bin/ruff" format --check .
for folder in */; do
  # Each folder's scripts import one another by bare name, so each is checked alone.
  if compgen -G "$folder*.py" >/dev/null; then "$tools/bin/mypy" "$folder"; fi
done
