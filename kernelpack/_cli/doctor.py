"""`kernelpack doctor`."""

import typer


def doctor() -> None:
    """Check the GPU, driver, compiler, ONNX Runtime, cache and tables. Exits with 1 if one is broken."""
    from kernelpack._cli.findings import Status, examine

    is_broken = False
    for subject, finding in examine():
        print(f"{finding.status:<8}{subject:<14}{finding.found}", flush=True)
        if finding.remedy:
            print(f"{'':<22}Remedy: {finding.remedy}")
        is_broken |= finding.status is Status.BROKEN
    raise typer.Exit(int(is_broken))
