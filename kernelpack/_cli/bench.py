"""`kernelpack bench`."""

import importlib.util
import shlex
import sys
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated

import torch
import typer
from typer import Argument, Option

from kernelpack._bench.case import is_installed
from kernelpack._bench.hardware import measure_ceilings
from kernelpack._bench.report import Report, installed_versions, progress_line, summary
from kernelpack._bench.results import OURS, PEER_PACKAGES, Selection
from kernelpack._bench.suites import SUITES, run_suite
from kernelpack._cli._options import split_words, token_counts
from kernelpack._core.errors import describe_failure
from kernelpack._core.paths import user_path


def bench(
    suites: Annotated[
        list[str] | None, Argument(help="Such as moe, moe_fp8, moe_int4, mlp, gemm or host. By default all.")
    ] = None,
    match: Annotated[str, Option(help="Only the cases whose name holds this, as in qwen3.")] = "",
    tokens: Annotated[list[str] | None, Option(help="Only these token counts, as in 1,64.")] = None,
    peers: Annotated[list[str] | None, Option(help="Only these peers, as in torch,vllm.")] = None,
    tune_peers: Annotated[bool, Option("--tune-peers", help="Let QuACK and torch.compile autotune.")] = False,
    output: Annotated[Path, Option("--output", "-o", help="The folder for the results.")] = Path("bench"),
    redraw: Annotated[
        Path | None, Option(help="Only make the table and plots of this results.json. Needs no GPU.")
    ] = None,
) -> None:
    """Time kernelpack beside every peer that is installed, and write JSON, a table and plots."""
    if redraw and (suites or match or tokens or peers or tune_peers):
        raise ValueError("--redraw draws a whole report; give it no suite or filter")
    output = user_path(output)
    names = _known("suite", split_words(suites), SUITES)
    chosen_peers = _known("peer", split_words(peers), PEER_PACKAGES)
    selection = Selection(match, tuple(token_counts(tokens)), chosen_peers, tune_peers)
    report = Report.read(user_path(redraw)) if redraw else _run(names, selection, output)
    if not report.results and not report.unfinished_suites:
        raise ValueError("no case was selected; loosen --match or --tokens")
    (report.write_table if redraw else report.write)(output)
    if importlib.util.find_spec("matplotlib"):
        from kernelpack._bench.plots import write_plots

        write_plots(report, output)
    else:
        print("For plots, install matplotlib and use --redraw.")
    print(f"The results are in {output}")
    if not redraw and (report.unfinished_suites or any(OURS in each.left_out for each in report.results)):
        raise typer.Exit(1)


def _known(kind: str, names: Sequence[str], known: Collection[str]) -> tuple[str, ...]:
    for name in names:
        if name not in known:
            raise ValueError(f"there is no {kind} named {name!r}; there are {', '.join(known)}")
    return tuple(dict.fromkeys(names))


def _run(suites: Sequence[str], selection: Selection, output: Path) -> Report:
    """Without `suites` it runs all that have their packages and a selected case."""
    for peer in selection.peers:
        if not is_installed(peer):
            raise ValueError(f"--peers has {peer}, which needs the package {PEER_PACKAGES[peer][-1]}")
    if not torch.cuda.is_available():
        raise ValueError("no CUDA GPU was found; the benchmark needs one")
    output.mkdir(parents=True, exist_ok=True)
    report = Report(
        command=shlex.join(["kernelpack", *sys.argv[1:]]),
        gpu=torch.cuda.get_device_name(),
        versions=installed_versions(),
        ceilings=measure_ceilings(),
    )
    print(report.heading, "Times are in microseconds.", flush=True)
    for suite in suites or SUITES:
        start = time.monotonic()
        try:
            for result in run_suite(suite, selection, report.ceilings):
                print(progress_line(result), flush=True)
                report.results.append(result)
                report.write(output)  # So that a run that is stopped keeps what it measured.
        except Exception as error:  # The other suites still count.
            if isinstance(error, ModuleNotFoundError) and not suites:
                print(f"{suite} is left out, since {error.name} is not installed.")
            else:
                report.unfinished_suites[suite] = describe_failure(error)
                print(f"{suite} did not finish. {report.unfinished_suites[suite]}")
        if results := report.by_suite().get(suite):
            print(f"{suite} took {time.monotonic() - start:.0f} s. {summary(results)}", flush=True)
        elif suites and suite not in report.unfinished_suites:
            print(f"{suite} has no case that --match and --tokens select.")
    if missing := sorted(set(selection.tokens) - {result.tokens for result in report.results}):
        print(f"No case that ran has {' or '.join(map(str, missing))} tokens.")
    return report
