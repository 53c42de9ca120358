"""`kernelpack tune`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from kernelpack._cli._options import split_words, token_counts


def tune(
    targets: Annotated[
        list[str] | None,
        Argument(
            help="Models (a preset, a Hugging Face name or a config.json) and single shapes, as in: "
            "Qwen3-30B-A3B DeepSeek-V3:tp=8 gemm:n=6144,k=4096",
            show_default=False,
        ),
    ] = None,
    op: Annotated[list[str] | None, Option(help="Only these ops, in this order, as in moe,mlp.")] = None,
    tokens: Annotated[list[str] | None, Option(help="Only the buckets of these counts, as in 1,64.")] = None,
    tp: Annotated[int | None, Option(min=1, help="The models' tensor-parallel size. By default 1.")] = None,
    ep: Annotated[int | None, Option(min=1, help="The models' expert-parallel size. By default 1.")] = None,
    dtype: Annotated[str | None, Option(help="By default the checkpoint's, or bfloat16.")] = None,
    weight_format: Annotated[
        str | None, Option(help="Such as none, fp12, fp8_block or int4_g128. By default the checkpoint's.")
    ] = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", help="The tables' folder. By default KERNELPACK_CONFIG_DIR, or configs/."),
    ] = None,
    trial_logs: Annotated[Path | None, Option(help="The logs' folder. By default in the cache.")] = None,
    modules: Annotated[
        list[str] | None, Option("--import", help="A module or .py file that registers your own ops.")
    ] = None,
    budget: Annotated[float | None, Option(min=0, help="Stop after this many seconds.")] = None,
    timeout: Annotated[float, Option(min=1, help="Seconds after which a candidate counts as hung.")] = 20,
    jobs: Annotated[int | None, Option(min=1, help="Compiler processes. By default one per core.")] = None,
    gpu: Annotated[str | None, Option(help="The GPU to assume for --dry-run or --check, as in h100.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="List the work. Needs no GPU.")] = False,
    check: Annotated[bool, Option("--check", help="Verify the tables. Needs no GPU.")] = False,
    refresh: Annotated[
        bool, Option("--refresh", help="Check and time the stored winners, and record the new hashes.")
    ] = False,
) -> None:
    """Find the fastest configs on this GPU, and save them as YAML tables."""
    import torch

    from kernelpack._core.cache import cache_folder
    from kernelpack._core.gpu import find_gpu
    from kernelpack._core.imports import import_modules
    from kernelpack._core.paths import data_folder, user_path
    from kernelpack._models.needs import BY_HAND, Needs
    from kernelpack._tables.files import config_folder
    from kernelpack.tuning import _check, _command, _jobs, _targets

    given = {"tp": tp, "ep": ep, "dtype": dtype, "weight_format": weight_format}
    defaults = {key: value for key, value in given.items() if value is not None}
    if check and (targets or op or tokens or defaults or refresh or dry_run):
        raise ValueError("--check verifies a whole folder; name it with --output, and give no target or mode")
    if not (targets or check or refresh):
        raise ValueError("name a model or a shape to tune, such as Qwen3-30B-A3B or gemm:n=6144,k=4096")
    if gpu and not (check or dry_run):
        raise ValueError("--gpu goes with --dry-run or --check; tuning runs on the GPU that is installed")
    import_modules(modules or ())
    folder = user_path(output) if output else config_folder() or data_folder("configs")
    if check:
        raise typer.Exit(0 if _check.check(folder, find_gpu(gpu) if gpu else None) else 1)
    # A dry run needs no folder, but it names no path that tuning would refuse.
    if (refusal := _command.why_no_output(folder)) and (output or not dry_run):
        raise ValueError(refusal)

    gaps: list[str] = []

    def report(model: str, needs: Needs) -> None:
        for note in needs.notes:
            print(f"{model}: {note}")
        gaps.extend(f"{model}: {gap}" for gap in needs.gaps if not op or "moe" in split_words(op))

    shapes = _targets.target_shapes(targets or (), split_words(op), defaults, report)
    counts = token_counts(tokens)
    rank = _command.Rank.from_environment()
    chosen = find_gpu(gpu or (None if torch.cuda.is_available() else "h100")) if dry_run else rank.gpu()
    if refresh:
        work = _jobs.refresh_jobs(shapes, split_words(op), counts, chosen, folder)
    else:
        work = _jobs.tuning_jobs(shapes, counts, chosen, folder)
    log_folder = user_path(trial_logs) if trial_logs else cache_folder() / "tuning"
    if dry_run:
        _command.list_work(work, rank, refusal)
    elif not _command.tune(work, rank, modules or (), log_folder, budget, timeout, jobs):
        raise typer.Exit(1)
    elif work and folder not in (config_folder(), data_folder("configs")):
        print(f"To use the tables, set KERNELPACK_CONFIG_DIR={folder.resolve()}")
    if gaps:
        raise ValueError("; ".join([*gaps, f"if moe can run them, {BY_HAND}"]))
