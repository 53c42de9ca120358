"""A table written by hand, and how tests edit one."""

from kernelpack._core.gpu import find_gpu

H100 = find_gpu("h100")
PINNED = """\
schema_version: 1
op: faulty
shape: {width: 256, dtype: float32}
gpu: {name: NVIDIA H100 80GB HBM3, architecture: sm_90a}
buckets:
- {max_tokens: 6, pinned: true, config: {idle_cycles: 1}}
- {max_tokens: null, pinned: true, config: {idle_cycles: 2}}
"""


def replace_in(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
