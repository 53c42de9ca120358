#!/usr/bin/env bash
# Sets up what is missing, then runs the tests. The arguments go to pytest.
# Tests that need a GPU skip without one; with --gpu they fail instead.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh --dev

# No wheel ships ONNX Runtime's headers, which one test holds our declarations against.
if [[ -z ${ORT_INCLUDE_DIR:-} ]] && conda=$(command -v micromamba || command -v mamba || command -v conda); then
  prefix=$PWD/build/onnxruntime-cpp
  export ORT_INCLUDE_DIR=$prefix/include/onnxruntime/core/session
  [[ -d $ORT_INCLUDE_DIR ]] ||
    "$conda" create --yes --quiet --prefix "$prefix" --channel conda-forge --no-deps onnxruntime-cpp=1.20.1 ||
    unset ORT_INCLUDE_DIR
fi

# Installs what would replace torch into a folder of its own. Tests load models with these, on the CPU.
install_apart() {
  local requirements=$1 folder=$2
  cmp -s "$requirements" "$folder/requirements.txt" && return
  rm -rf "$folder"
  .venv/bin/python -m pip install --quiet --no-deps --no-compile --target "$folder" -r "$requirements"
  cp "$requirements" "$folder/"
}
install_apart tests/vllm/requirements.txt build/vllm
install_apart tests/vllm/requirements-latest.txt build/vllm-latest
install_apart tests/transformers/requirements.txt build/gptqmodel

PATH=$PWD/.venv/bin:$PATH exec .venv/bin/python -m pytest "$@"
