#!/usr/bin/env bash
# Makes .venv, installs this checkout into it, and builds the native libraries. Run again, it redoes only what
# has changed. Needs Python 3.11 or later and a C++17 compiler.
# Usage: [PYTHON=interpreter] scripts/setup.sh [--dev]
set -euo pipefail
cd "$(dirname "$0")/.."

fail() {
  echo "setup: $*" >&2
  exit 1
}

[[ $# == 0 || $* == --dev ]] || fail "the arguments are '$*'; the only option is --dev"
command -v "${CXX:-c++}" >/dev/null || fail "no C++ compiler was found; install g++ (apt install build-essential)"
if [[ ! -x .venv/bin/pip ]]; then
  python=${PYTHON:-python3}
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "$python is missing or too old; set PYTHON to Python 3.11 or later"
  "$python" -m venv .venv
fi
export PYTHON=$PWD/.venv/bin/python PATH=$PWD/.venv/bin:$PATH

stamp=.venv/installed${1:-}.toml
if ! cmp -s pyproject.toml "$stamp"; then
  packages=("scikit-build-core>=0.10" "nanobind>=2.4" cmake ninja)
  if nvidia-smi --list-gpus &>/dev/null; then
    extras=dev,onnx
  else
    extras=dev
    packages+=(torch==2.13.0 ${1:+"onnxruntime>=1.30" "onnxruntime-genai>=0.18"})
  fi
  echo "setup: installing packages into .venv; the first time, this takes minutes" >&2
  "$PYTHON" -m pip install --quiet "${packages[@]}"
  # build.sh puts the libraries beside the sources, where the tests import them.
  "$PYTHON" -m pip install --quiet --no-build-isolation --config-settings wheel.cmake=false \
    --editable ".${1:+[$extras]}"
  cp pyproject.toml "$stamp"
fi

log=$(scripts/build.sh 2>&1) || fail "the build failed:"$'\n'"$log"
