#!/usr/bin/env bash
# Runs all the plugin's CPU checks inside one release of vLLM: scripts/check_vllm.sh 0.37.0
# The argument is a version on PyPI, or a folder that holds the package `vllm`. Further ones go to pytest.
set -euo pipefail

if [[ $# -eq 0 ]]; then
  echo "usage: $0 VERSION|FOLDER [pytest arguments]" >&2
  exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
if [[ ! -d $root/build/vllm ]]; then
  echo "The packages that vLLM imports are missing. Run scripts/test.sh once to install them." >&2
  exit 1
fi

if [[ -d $1/vllm ]]; then
  folder=$(cd "$1" && pwd)
else
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT
  "$root/.venv/bin/python" -m pip install --quiet --no-deps --no-compile --target "$folder" "vllm==$1"
fi
shift

cd "$root"
.venv/bin/python -m tests.support.vllm_process "$folder" "$@"
