#!/usr/bin/env bash
# Follows the steps in the source archive as Mozilla's reviewers do, and compares the result with the Firefox zip.
set -euo pipefail
cd "$(dirname "$0")/../.."

stem="$PWD/dist/$(node -p 'const { name, version } = require("./package.json"); `${name}-${version}`')"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unzip -q "$stem-source.zip" -d "$scratch/source"
unzip -q "$stem-firefox.zip" -d "$scratch/submitted"

cd "$scratch/source"
bash -euo pipefail -c "$(sed -n '/^```sh$/,/^```$/{/^```/!p}' BUILD.md)"
diff -r dist/firefox ../submitted
echo 'The source archive rebuilds the Firefox extension exactly.'
