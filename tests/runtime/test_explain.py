import pytest
import torch

import kernelpack
from tests.support.weights import with_every_part

X = torch.ones(3, 64, dtype=torch.bfloat16)


def test_it_tells_the_kernel_config_origin_and_bucket():
    report = kernelpack.explain("rms_norm", X, gpu="h100")
    assert (report.op, report.tokens, report.origin, report.workspace_bytes) == (
        "rms_norm",
        3,
        "heuristic",
        0,
    )
    assert tuple(report.bucket) == (3, 4)
    name = report.kernels[0].name
    assert name in report.source and f".entry {name}" in report.ptx and "sm_90a" in report.ptx
    for part in ("rms_norm of 3 tokens on NVIDIA H100", name, "heuristic", "3 to 4 tokens"):
        assert part in str(report)


def test_its_config_can_be_passed_back_and_nothing_runs():
    out = torch.zeros_like(X)
    config = kernelpack.explain(kernelpack.rms_norm, X.to("meta"), gpu="h100").config
    report = kernelpack.explain(kernelpack.rms_norm, X, out=out, config=config, gpu="h100")
    assert (report.config, report.origin) == (config, "config=")
    assert not out.any()
    assert kernelpack.rms_norm(X, out=out).all()


def test_the_workspace_grows_with_the_tokens():
    def workspace_bytes(tokens):
        x, w1, w2 = (torch.empty(shape).bfloat16() for shape in ((tokens, 512), (512, 512), (512, 256)))
        return kernelpack.explain("mlp", x, w1, w2, gpu="h100").workspace_bytes

    assert 600 * 256 * 2 <= workspace_bytes(600) < workspace_bytes(1000)


@pytest.mark.gpu
def test_it_plans_for_the_arrays_gpu():
    assert kernelpack.explain("rms_norm", X.cuda()).gpu == torch.cuda.get_device_name()


@pytest.mark.parametrize(
    ("op", "gpu", "error", "message"),
    [
        ("norm", "h100", ValueError, "op is 'norm'; it must be one of"),
        (3, "h100", TypeError, "op has type int"),
        (torch.relu, "h100", ValueError, "called no kernelpack op"),
        ("rms_norm", "h1", ValueError, "gpu is 'h1'"),
        ("rms_norm", "sm_75", ValueError, "from sm_80 on"),
        ("rms_norm", "sm_990", RuntimeError, "cannot compile for sm_990, .*--upgrade nvidia-cuda-nvrtc$"),
    ],
)
def test_bad_arguments(op, gpu, error, message):
    with pytest.raises(error, match=message):
        kernelpack.explain(op, X, gpu=gpu)


def test_it_plans_four_bit_weights_and_limit_without_memory():
    w1, w2 = (with_every_part(torch.empty(rows, 64, device="meta"), "int4_g32") for rows in (128, 64))
    plain, limited = (
        kernelpack.explain("mlp", X.to("meta"), w1, w2, limit=each, gpu="h100") for each in (None, 2)
    )
    assert plain.source != limited.source
    assert limited.workspace_bytes < 128 * 64 * 2  # No copy of a weight.


def test_meta_tensors_overlap_only_where_they_share_storage():
    x, residual, out = (X.to("meta") for _ in range(3))
    expected = kernelpack.explain("rms_norm", X, out=X.clone(), gpu="h100").source
    assert kernelpack.explain("rms_norm", x, out=out, gpu="h100").source == expected
    assert kernelpack.explain("add_rms_norm", x, residual, inplace=True, gpu="h100").tokens == 3
    weight = torch.empty(64, 64, dtype=X.dtype, device="meta")
    assert kernelpack.explain("gemm", x, weight.T, out=out, gpu="h100").tokens == 3
    with pytest.raises(ValueError, match="out overlaps x"):
        kernelpack.explain("rms_norm", x[:2], out=x[1:], gpu="h100")


@pytest.mark.parametrize(
    ("gpu", "target"),
    [
        ("sm_87", "87"),
        ("sm_103", "103"),
        ("SM_110", "110"),
        ("sm121", "121"),
        ("sm_90", "90a"),
        ("sm_129", "121"),
    ],
)
def test_a_gpu_is_named_by_its_architecture_and_gets_the_nearest_that_nvrtc_knows(gpu, target):
    assert f".target sm_{target}\n" in kernelpack.explain("rms_norm", X, gpu=gpu).ptx
