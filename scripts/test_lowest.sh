#!/usr/bin/env bash
# Runs the tests with each dependency at the lowest version that pyproject.toml allows, in a venv of its own.
# That takes about 8 GB, since it has CUDA builds. The arguments go to pytest.
# Usage: [PYTHON=interpreter] [VENV=folder] scripts/test_lowest.sh [pytest arguments]
set -euo pipefail
cd "$(dirname "$0")/.."

venv=$(realpath -m "${VENV:-build/lowest}")
[[ -x $venv/bin/pip ]] || "${PYTHON:-python3}" -m venv "$venv"
export PYTHON=$venv/bin/python

"$PYTHON" - >"$venv/lowest.txt" <<'END'
import tomllib

with open("pyproject.toml", "rb") as file:
    settings = tomllib.load(file)
project = settings["project"]
extras = [project["optional-dependencies"][name] for name in ("bench", "onnx", "dev")]
for group in (settings["build-system"]["requires"], project["dependencies"], *extras):
    print(*(requirement.replace(">=", "==") for requirement in group), sep="\n")
END
"$PYTHON" -m pip install --quiet --requirement "$venv/lowest.txt" cmake ninja

export PATH=$venv/bin:$PATH
scripts/build.sh
PYTHONPATH=$PWD exec "$PYTHON" -m pytest "$@"
