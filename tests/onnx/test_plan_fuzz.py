"""Damaged plans, under AddressSanitizer and UndefinedBehaviorSanitizer."""

import collections
import random
import re
import struct
import subprocess
import zlib
from pathlib import Path

import onnx

from kernelpack._runtime import plan_format
from kernelpack.onnx import _stored_plans
from tests.support.ort import FIXTURE, ROOT, build_program, stored_plans

CASES = 20_000
BODY_START = len(plan_format.MAGIC) + 16
NUMBERS = (
    -(2**63),
    -2,
    -1,
    *range(10),
    31,
    32,
    33,
    64,
    257,
    2047,
    4088,
    4096,
    2**31,
    2**32,
    2**62,
    2**63 - 1,
)


def damaged(original, number_offsets):
    content = bytearray(original)
    for _ in range(random.choice((1, 1, 2, 3))):
        at, kind = random.randrange(len(original)), random.random()
        if kind < 0.8:
            at = random.choice(number_offsets)
            old = int.from_bytes(original[at : at + 8], "little")
            new = random.choice((old - 1, old + 1, old // 2, old * 2, random.choice(NUMBERS)))
            content[at : at + 8] = (new % 2**64).to_bytes(8, "little")
        elif kind < 0.9:
            content[at : at + 1] = random.randbytes(1)
        else:
            content[at : at + random.choice((0, 8, 2**20))] = random.randbytes(random.choice((0, 8)))
    return bytes(content)


def number_offsets(content):
    """Steps over what looks like a float or a text, since damage to whole numbers gets furthest."""
    offsets, at = [], 0
    while at + 8 <= len(content):
        (number,) = struct.unpack_from("<q", content, at)
        offsets.append(at)
        at += 4 if 2**32 < abs(number) < 2**63 - 1 else 8
        if 0 < number < 100 and re.fullmatch(rb"[!-~]+", content[at : at + number]):
            at += number
    return offsets


def cases():
    cubins, plans = stored_plans(onnx.load(FIXTURE))
    header = _stored_plans.MAGIC + struct.pack("<q", _stored_plans.VERSION)
    header += _stored_plans._pairs([(key.decode(), cubin) for key, cubin in cubins])
    for _, plan in plans:
        body = plan[BODY_START:]
        offsets = number_offsets(body)
        for number in range(CASES // len(plans)):
            changed = damaged(body, offsets)
            sealed = plan[: BODY_START - 8] + struct.pack("<q", zlib.crc32(changed)) + changed
            stored = header + _stored_plans._pairs([("signature", sealed)])
            yield stored if number % 10 else damaged(stored, number_offsets(stored[: len(header) + 40]))


def test_damaged_plans_are_refused_or_harmless(tmp_path):
    sources = [*sorted(ROOT.glob("ops/runtime/*.cpp")), ROOT / "ops/ort/stored_plans.cpp"]
    flags = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
    program = build_program(tmp_path, *flags, *sources, Path(__file__).with_name("plan_fuzz.cpp"))
    stream = b"".join(struct.pack("<q", len(each)) + each for each in cases())
    # The leak check needs ptrace, which containers often forbid.
    result = subprocess.run(
        [program], input=stream, capture_output=True, env={"ASAN_OPTIONS": "detect_leaks=0"}
    )
    assert result.returncode == 0, result.stderr.decode()

    lines = result.stdout.decode().splitlines()
    outcomes = collections.Counter(line.split()[0] for line in lines)
    assert min(outcomes[each] for each in ("refused", "read", "ran")) > 200, outcomes
    assert sum("checksum" in line for line in lines) < CASES / 10
