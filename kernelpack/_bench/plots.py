"""One plot for each suite: every contender's speed beside the best peer's."""

import io
from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from kernelpack._bench.report import Report, contender_names
from kernelpack._bench.results import OURS, Result
from kernelpack._core.paths import write_atomically

_PEER_MARKERS = "osD^vPX*"
_INCHES_PER_CASE = 0.24


def write_plots(report: Report, folder: Path) -> None:
    for suite, results in report.by_suite().items():
        if compared := [result for result in results if result.speedup]:
            image = io.BytesIO()
            _plot(f"{suite} on {report.gpu}", compared).savefig(image, format="png", dpi=110)
            write_atomically(folder / f"{suite}.png", image.getvalue())


def _plot(title: str, results: Sequence[Result]) -> Figure:
    figure = Figure(figsize=(8, 1.6 + _INCHES_PER_CASE * len(results)), layout="constrained")
    axes = figure.subplots()
    labels = [f"{result.case}, {result.tokens:,}" for result in results]
    best_us = [result.times_us[result.best_peer or OURS] for result in results]
    for index, name in enumerate(contender_names(results)):
        rows = [row for row, result in enumerate(results) if name in result.times_us]
        speeds = [best_us[row] / results[row].times_us[name] for row in rows]
        if name == OURS:
            bars = axes.barh(rows, speeds, color="#a9cbe8", label=name)
            axes.bar_label(bars, fmt="%.2f", padding=6, fontsize=8)
        elif rows:
            marker = _PEER_MARKERS[index % len(_PEER_MARKERS)]
            axes.scatter(speeds, rows, s=18, marker=marker, color=f"C{index}", label=name, zorder=3)
    axes.axvline(1, color="gray", linewidth=0.8)
    axes.set_yticks(range(len(results)), labels, fontsize=8)
    axes.set(title=title, xlabel="Speed beside the best peer's, by case and token count")
    axes.set_ylim(len(results) - 0.4, -0.6)
    axes.margins(x=0.1)
    figure.legend(loc="outside lower center", ncols=6, frameon=False, fontsize=8)
    return figure
