#!/usr/bin/env bash
# Installs the package outside the checkout, from a tarball and from git (the last commit), and uses it as a user would.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

use_installed() {
  cd "$(mktemp -d -p "$scratch")"
  echo '{"private": true, "type": "module"}' >package.json
  npm install --prefer-offline --no-audit --no-fund --loglevel=error "$1"

  # Each format loads its own part of the package, and --jobs loads the worker.
  npx --no best-before check "$root/test/cli/fixtures/site" --jobs 2 >report.txt
  grep '3 probably out of date' report.txt

  cat >use.ts <<'TS'
import { check, type Verdict } from 'best-before';

const report = await check({ text: 'The road is closed until Friday.', published: '2019-03-06' });
const verdict: Verdict | undefined = report.sentences[0]?.verdict;
// @ts-expect-error If the types had not resolved, this would pass.
verdict satisfies number;
if (verdict !== 'expired') throw new Error(`The verdict is ${verdict}.`);
TS
  "$root/node_modules/.bin/tsc" --strict --module nodenext --target es2023 use.ts
  node use.js
  echo "The command, the library and its types work from $1"
}

cd "$root"
npm pack --loglevel=error --pack-destination "$scratch"
use_installed "$scratch"/best-before-*.tgz
use_installed "git+file://$root"
