"""Store a graph of onnxruntime-genai's builder without its weights, which the benchmark draws at random.

python -m onnxruntime_genai.models.builder -m HuggingFaceTB/SmolLM2-135M-Instruct -e cuda -p int4 -o built
python scripts/make_skeleton.py built/model.onnx kernelpack/_bench/skeletons/smollm2-135m-int4.onnx.gz
"""

import argparse
import gzip
from pathlib import Path

import onnx

from kernelpack._core.paths import write_atomically


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", type=Path)
    parser.add_argument("skeleton", type=Path)
    arguments = parser.parse_args()
    model = onnx.load(arguments.model, load_external_data=False)
    for tensor in model.graph.initializer:
        tensor.CopyFrom(onnx.TensorProto(name=tensor.name, data_type=tensor.data_type, dims=tensor.dims))
    write_atomically(arguments.skeleton, gzip.compress(model.SerializeToString(), mtime=0))


if __name__ == "__main__":
    main()
