"""A kernel's constants are declared in a concept, and the compiler checks that each of those is given."""

import re

import pytest

from kernelpack._core.paths import data_folder
from kernelpack._core.sources import included_headers

KERNELS = sorted(path.name for path in (data_folder("ops") / "kernels").glob("*.cuh"))
CONCEPT = re.compile(r"^concept .*?^};", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("header", KERNELS)
def test_a_kernel_reads_only_constants_that_are_declared(header):
    text = "\n".join(included_headers(f'#include "kernels/{header}"', []).values())
    declared = set(re.findall(r"::(\w+)", "".join(CONCEPT.findall(text))))
    read = set(re.findall(r"\bSpec::(\w+)", CONCEPT.sub("", text)))
    assert read and not read - declared
