"""The encoder and the executor's reader of plans."""

import dataclasses
import random
import struct
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
import torch

from kernelpack import _native
from kernelpack._core.compiler import Binary
from kernelpack._core.gpu import find_gpu
from kernelpack._core.plan import Address, Scalar, TensorMap
from kernelpack._core.sizes import SM_COUNT, TOKENS, maximum, minimum
from kernelpack._runtime.describe import describe, operand_specs
from kernelpack._runtime.plan_format import MAGIC, VERSION, encode
from kernelpack._runtime.planner import CompiledPlan, build_plan
from kernelpack._runtime.selection import choices
from tests.support.probe import PROBE, ProbeOp
from tests.support.stand_in_driver import StandInDriver

FIXTURE = Path(__file__).with_name("probe-v1.plan")
HEADER_BYTES = len(MAGIC) + 16
ARRAYS = (("float16", (3, 64), (72, 1), 4096), *[None] * 5)

# Written out, so that the fixture depends on no compiler.
BINARY = Binary(
    "probe-key",
    b"not a real cubin".ljust(64, b"."),
    """.entry kp_probe(
    // kp.launch 96 1024 192
    // kp.field map 0 4
    // kp.field small 128 0
    // kp.field large[0] 136 1
    // kp.field reals[0] 168 2
    // kp.field reals[1] 172 2
    // kp.field pointers[0] 176 3
    // kp.field pointers[1] 184 3""",
    "",
)


def every_kind(plan):
    return {
        "map": TensorMap(Address("x"), 2, (64, TOKENS), (plan.level_stride("x") * 2,), (64, 8), 128, 256),
        "small": maximum(minimum(SM_COUNT // 2, plan.level_size("x")), 1),
        "large": [-(2**40)],
        "reals": [plan.scalar("alpha"), 0.25],
        "pointers": [Address("out"), plan.allocate("float32", TOKENS) + 16],
    }


def compiled_plan(make_args=every_kind):
    op, gpu = ProbeOp(lambda plan: plan.launch(PROBE, TOKENS, make_args(plan))), find_gpu("h100")
    problem, tokens = describe(op, {"x": ARRAYS[0]}, {})
    choice = next(choices(op, problem, tokens, gpu))
    return CompiledPlan(build_plan(op, problem, choice.config, gpu), choice, [BINARY])


def run(encoded, driver, arrays=ARRAYS):
    driver.binaries[BINARY.cubin] = BINARY
    dispatcher = _native.Dispatcher(operand_specs(ProbeOp()), lambda *_: encoded, 1, driver.native)
    return dispatcher.run_raw(arrays, (2.0,), (), None, 0, 0, lambda *request: (request, 8192))


def sealed(body):
    return MAGIC + struct.pack("<qq", VERSION, zlib.crc32(body)) + body


def test_a_stored_plan_of_version_1_still_runs():
    driver = StandInDriver()
    assert run(FIXTURE.read_bytes(), driver) == (((3, 64), "float16"), ((4,), "int32"))
    tensor_map, *values = driver.launches[0].fields.values()
    assert (tensor_map["shape"], tensor_map["strides_bytes"]) == ([64, 3], [144])
    assert values == [3, -(2**40), 2.0, 0.25, 8192, 8208]


def test_the_encoder_writes_the_stored_plan():
    assert encode(compiled_plan()) == FIXTURE.read_bytes(), "a change of format needs a new VERSION"


def test_a_plan_tells_its_op_architecture_and_bucket():
    plan = _native.Plan.read(FIXTURE.read_bytes(), {})
    assert (plan.op_name, plan.architecture, plan.first_tokens, plan.last_tokens) == ("probe", "sm_90a", 3, 4)


@pytest.mark.parametrize(
    ("x", "message"),
    [
        (torch.zeros(5, 64).half(), "x has 5 tokens; this plan of probe is for 3 to 4"),
        (
            torch.zeros(3, 64),
            r"x is float32 rows of shape \[64\] .*; this plan of probe needs it to be float16",
        ),
        (torch.zeros(3, 65).half()[:, 1:], "not aligned to 16 bytes"),
    ],
)
def test_a_plan_refuses_calls_that_it_was_not_made_for(x, message):
    raw = (str(x.dtype).removeprefix("torch."), x.shape, x.stride(), x.data_ptr())
    with pytest.raises(ValueError, match=message):
        run(FIXTURE.read_bytes(), StandInDriver(), (raw, *ARRAYS[1:]))


def test_cubins_can_be_stored_apart():
    encoded = encode(compiled_plan(), embed_cubins=False)
    assert BINARY.cubin not in encoded
    assert _native.Plan.read(encoded, {BINARY.key: BINARY.cubin}).op_name == "probe"
    with pytest.raises(ValueError, match="needs the cubin probe-key of kp_probe, which is missing"):
        _native.Plan.read(encoded, {})
    with pytest.raises(ValueError, match="bad cubin"):
        _native.Plan.read(encoded, {BINARY.key: BINARY.cubin[:-1]})


def test_a_plan_cannot_replace_a_kernel_by_claiming_its_key():
    driver, other = StandInDriver(), dataclasses.replace(BINARY, cubin=b"another".ljust(64, b"."))
    driver.binaries[other.cubin] = other
    run(encode(dataclasses.replace(compiled_plan(), binaries=[other])), driver)
    run(FIXTURE.read_bytes(), driver)
    assert driver.libraries == [other, BINARY]


@pytest.mark.parametrize(
    ("args", "error", "message"),
    [
        ({"small": 1.5}, TypeError, "small of kp_probe is given 1.5; the field's kind is int32"),
        ({"reals": [TOKENS]}, TypeError, "kind is float"),
        ({"reals": [Scalar("beta")]}, TypeError, "given Scalar"),
        ({"pointers": [0]}, TypeError, "kind is pointer"),
        ({"map": Address("x")}, TypeError, "kind is tensor_map"),
        ({"pointers": [Address("gate")]}, ValueError, "uses gate, which this call does not have"),
        ({"large": [2**63]}, ValueError, "must be a 64-bit integer"),
        ({"map": TensorMap(Address("x"), 2, (8, 8), (), (8, 8))}, ValueError, "one stride fewer"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused_when_encoding(args, error, message):
    with pytest.raises(error, match=message):
        encode(compiled_plan(lambda plan: args))


def test_a_level_that_the_operand_lacks_is_refused_when_encoding():
    with pytest.raises(ValueError, match="uses level 1 of x, which has 1 levels"):
        encode(compiled_plan(lambda plan: {"small": plan.level_size("x", 1)}))


def test_another_version_is_named():
    encoded = bytearray(FIXTURE.read_bytes())
    encoded[len(MAGIC)] = 9
    with pytest.raises(ValueError, match="format version 9, and this kernelpack reads version 1"):
        _native.Plan.read(bytes(encoded), {})


def test_every_cut_and_every_changed_byte_is_noticed():
    encoded = FIXTURE.read_bytes()
    for at in range(len(encoded)):
        changed = encoded[:at] + bytes([encoded[at] ^ 0x10]) + encoded[at + 1 :]
        for damaged in (encoded[:at], changed, sealed(encoded[HEADER_BYTES:at]), encoded + b"\0"):
            with pytest.raises(ValueError, match="plan"):
                _native.Plan.read(damaged, {})


def test_damage_behind_a_valid_checksum_is_refused_or_harmless():
    body, driver = FIXTURE.read_bytes()[HEADER_BYTES:], StandInDriver()
    extremes = [struct.pack("<q", each) for each in (-1, 0, 1, 2, 7, 33, 2**31, 2**63 - 1, -(2**63))]
    trials = 20_000
    for _ in range(trials):
        damaged = bytearray(body)
        for _ in range(random.randint(1, 2)):
            at, patch = random.randrange(len(body)), random.choice([*extremes, *[random.randbytes(1)] * 4])
            damaged[at : at + len(patch)] = patch
        with suppress(ValueError, TypeError, RuntimeError):
            run(sealed(bytes(damaged)), driver)
    assert 0 < len(driver.launches) < trials
