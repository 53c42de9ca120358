"""The shipped tables parse, plan and compile. Whether they are stale is for `kernelpack tune --check`."""

import pytest

from kernelpack._core.buckets import DEFAULT_BUCKETS
from kernelpack._core.gpu import find_gpu
from kernelpack._core.paths import data_folder
from kernelpack._tables.files import read_table, table_paths
from kernelpack._tables.verify import tuned_plans, validate
from kernelpack.tuning._jobs import tuning_jobs
from kernelpack.tuning._targets import target_shapes


@pytest.fixture(scope="module")
def shipped():
    return [read_table(path) for path in table_paths(data_folder("configs"))]


def test_every_config_parses_and_plans(shipped):
    assert len(shipped) >= 40
    for file in shipped:
        validate(file)


def test_the_kernels_compile_and_fit(shipped, request):
    """One of each template for each weight format, since all of them take a quarter of an hour."""
    whole = request.config.getoption("--whole-tables")
    launches = {
        launch.source if whole else (launch.kernel.name, file.table.shape.get("weight_format")): (
            launch,
            plan.gpu,
        )
        for file in shipped
        for plan in tuned_plans(file)
        for launch in plan.launches
    }
    assert launches
    for launch, gpu in launches.values():
        assert launch.compile(gpu).cubin


@pytest.mark.parametrize(
    "target",
    [
        *(
            "Qwen3-30B-A3B",
            "Mixtral-8x7B",
            "DeepSeek-V3:tp=8",
            "Granite-3.1-1B-A400M",
            "Llama-3-8B",
            "SmolLM2-135M",
        ),
        "moe:experts=128,top_k=8,hidden=2048,intermediate=768,weight_format=fp8_block",
        "moe:experts=8,top_k=2,hidden=4096,intermediate=14336,weight_format=fp8_block",
    ],
)
def test_they_cover_every_bucket_of(target):
    for job in tuning_jobs(target_shapes([target], [], {}), [], find_gpu("h200"), data_folder("configs")):
        assert [entry.bucket for entry in read_table(job.path).table.tuned_entries] == list(DEFAULT_BUCKETS)
