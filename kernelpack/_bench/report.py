"""A run's results as JSON and as a table."""

import importlib.metadata
import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import pydantic
import torch

from kernelpack._bench.hardware import Ceilings
from kernelpack._bench.results import OURS, Result
from kernelpack._core.json_file import parse_json_object
from kernelpack._core.paths import write_atomically
from kernelpack._core.registry import describe_invalid

_PACKAGES = (
    OURS,
    "torch",
    "triton",
    "vllm",
    "flashinfer-python",
    "quack-kernels",
    "deep_gemm",
    "humming-kernels",
    "onnxruntime-gpu",
    "transformers",
)


class Report(pydantic.BaseModel):
    format_version: Literal[1] = 1
    command: str
    gpu: str
    versions: dict[str, str]
    ceilings: Ceilings
    results: list[Result] = []
    unfinished_suites: dict[str, str] = {}  # With the reason.

    @classmethod
    def read(cls, path: Path) -> "Report":
        try:
            return cls.model_validate(parse_json_object(path, path.read_bytes()))
        except pydantic.ValidationError as error:
            raise ValueError(
                f"{path} is no report of this benchmark: {describe_invalid(error, 'report')}"
            ) from None

    def write(self, folder: Path) -> None:
        write_atomically(folder / "results.json", self.model_dump_json(indent=1).encode() + b"\n")
        self.write_table(folder)

    def write_table(self, folder: Path) -> None:
        write_atomically(folder / "results.md", "\n".join(self._markdown()).encode() + b"\n")

    def by_suite(self) -> dict[str, list[Result]]:
        suites = dict.fromkeys(result.suite for result in self.results)
        return {suite: [result for result in self.results if result.suite == suite] for suite in suites}

    @property
    def heading(self) -> str:
        versions = ", ".join(f"{name} {version}" for name, version in self.versions.items())
        return (
            f"{self.gpu}: reads {self.ceilings.read_bytes_per_us / 1e6:.2f} TB/s, "
            f"copies {self.ceilings.copy_bytes_per_us / 1e6:.2f} TB/s, "
            f"multiplies bfloat16 at {self.ceilings.flops_per_us / 1e6:.0f} TFLOP/s. {versions}."
        )

    def _markdown(self) -> Iterator[str]:
        yield from (f"`{self.command}`", "", self.heading, "", "Times are in microseconds.")
        for suite, results in self.by_suite().items():
            yield from ("", f"## {suite}", "", summary(results), "", *_table(results))
            if failures := [
                f"- {r.case}, {r.tokens} tokens: {line}" for r in results for line in _failures(r)
            ]:
                yield from ("", *failures)
        for suite, reason in self.unfinished_suites.items():
            yield from ("", f"The suite {suite} did not finish: {reason}")


def installed_versions() -> dict[str, str]:
    found = ((name, next(iter(importlib.metadata.distributions(name=name)), None)) for name in _PACKAGES)
    return {name: each.version for name, each in found if each} | {"CUDA": str(torch.version.cuda)}


def summary(results: Sequence[Result]) -> str:
    speedups = [result.speedup for result in results if result.speedup]
    text = "No case has both kernelpack and a peer."
    if speedups:
        text = (
            f"Against the best peer of each of {len(speedups)} cases: geometric mean "
            f"{statistics.geometric_mean(speedups):.2f}x, worst {min(speedups):.2f}x."
        )
    if failed := sum(OURS in result.left_out for result in results):
        text += f" kernelpack FAILED in {failed} of {len(results)} cases."
    return text


def progress_line(result: Result) -> str:
    times = {"floor": result.floor_us} if result.floor_us else {}
    cells = [f"{name} {us:.1f}" for name, us in {**times, **result.times_us}.items()]
    speedup = f"{result.speedup:.2f}x" if result.speedup else "-"
    line = f"{result.suite:<12} {result.case:<24} {result.tokens:>6} {speedup:>6}  {', '.join(cells)}"
    return "\n  ".join([line, *_failures(result)])


def contender_names(results: Sequence[Result]) -> list[str]:
    return list(
        dict.fromkeys([OURS, *(name for each in results for name in (*each.times_us, *each.left_out))])
    )


def _failures(result: Result) -> list[str]:
    return [f"{name} is left out. {reason}" for name, reason in result.left_out.items()]


def _table(results: Sequence[Result]) -> Iterator[str]:
    names = contender_names(results)
    rows = [_cells(result, names) for result in results]
    columns = [column for column in rows[0] if any(row[column] for row in rows)]
    for cells in (
        columns,
        ["---", *["---:"] * (len(columns) - 1)],
        *([row[c] for c in columns] for row in rows),
    ):
        yield f"| {' | '.join(cells)} |"


def _cells(result: Result, names: Sequence[str]) -> dict[str, str]:
    def spell(value: float | None, unit: float = 1, digits: int = 1) -> str:
        return "" if value is None else f"{value / unit:,.{digits}f}"

    ours_us = result.times_us.get(OURS)
    return {
        "Case": result.case,
        "Tokens": f"{result.tokens:,}",
        "Floor": spell(result.floor_us),
        **{name: "failed" if name in result.left_out else spell(result.times_us.get(name)) for name in names},
        "Speedup": spell(result.speedup, digits=2),
        "TFLOP/s": spell(result.flops, ours_us * 1e6, 0) if ours_us else "",
        "Peak MiB": spell(result.peak_bytes.get(OURS), 2**20),
        "Best peer's MiB": spell(result.peak_bytes.get(result.best_peer or ""), 2**20),
    }
