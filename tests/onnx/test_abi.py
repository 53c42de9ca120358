"""The library declares its part of ONNX Runtime's C interface itself; this holds it against the header."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.ort import ROOT, build_program

DECLARED = ROOT / "ops/ort/ort_api.h"
PROGRAM = """
#include <cxxabi.h>
#include <cstddef>
#include <iostream>
#include <typeinfo>
#define MEMBER(owner, member) std::cout << #member " " << offsetof(owner, member) << " " \\
    << abi::__cxa_demangle(typeid(decltype(owner::member)).name(), nullptr, nullptr, nullptr) << "\\n";
#define VALUE(value) std::cout << #value " " << long(value) << "\\n";
int main() { %s }
"""


@pytest.fixture
def real_header():
    header = Path(os.environ.get("ORT_INCLUDE_DIR", ""), "onnxruntime_c_api.h")
    if not header.exists():
        reason = "needs ORT_INCLUDE_DIR to name the folder of onnxruntime_c_api.h"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return header


def test_every_offset_signature_and_value_matches(real_header, tmp_path):
    text, facts = DECLARED.read_text(), ["VALUE(sizeof(OrtCustomOp))", "MEMBER(OrtCustomOp, version)"]
    for owner, body in re.findall(r"struct (\w+) \{(.*?)\};", text, re.DOTALL):
        facts += [f"MEMBER({owner}, {name})" for name in re.findall(r"\(\*(\w+)\)", body)]
    for owner, body in re.findall(r"enum (\w+) \{(.*?)\};", text, re.DOTALL):
        facts += [f"VALUE({name})" for name in (f"sizeof({owner})", *re.findall(r"(\w+) =", body))]
    facts.append("VALUE(ORT_CUDA_RESOURCE_VERSION)")
    source = tmp_path / "facts.cpp"
    source.write_text(PROGRAM % "\n".join(facts))

    def report(header, *more):
        program = build_program(tmp_path, "-include", header, *more, source)
        printed = subprocess.check_output([program], text=True)
        return printed.replace(" noexcept", "").splitlines()

    declared = report(DECLARED)
    assert len(declared) == len(facts) > 100
    resources = f"-I{real_header.parents[2]}", "-include", "core/providers/cuda/cuda_resource.h"
    assert declared == report(real_header, *resources)


def test_the_host_also_builds_with_the_real_header(real_header, tmp_path):
    program = build_program(tmp_path, f"-I{real_header.parent}", ROOT / "graphs/host/host.cpp")
    assert "usage" in subprocess.run([program], capture_output=True, text=True).stderr
