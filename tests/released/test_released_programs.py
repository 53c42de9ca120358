"""A program that follows the docs of a release keeps working. Those of 0.2 show all that 0.1's did."""

import inspect
import json
import pkgutil
import typing

import pytest
import torch
import typer

from kernelpack._cli import app
from kernelpack._core import switches
from tests.released.test_released import HERE, since_0_2

MARKS = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "**"}


def documented_in(release):
    return json.loads((HERE / release / "documented.json").read_text())


def parameters(function):
    """As documented.json spells them: `name`, `name=default`, or `*name=default` for a keyword."""
    return [
        MARKS.get(each.kind.name, "") + name + ("" if each.default is each.empty else f"={each.default!r}")
        for name, each in inspect.signature(function).parameters.items()
    ]


def members(kind):
    """Those that are only annotated too."""
    return {
        *dir(kind),
        *(name for base in getattr(kind, "__mro__", ()) for name in inspect.get_annotations(base)),
    }


@pytest.mark.parametrize(
    "file", sorted(HERE.glob("v*/examples/*")), ids=lambda file: f"{file.parts[-3]}-{file.name}"
)
def test_the_examples_run(file, monkeypatch):
    monkeypatch.setattr(switches, "_batch_invariant", False)  # An example that fails may leave it on.
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    exec(compile(file.read_text(), file, "exec"), variables := {})
    results = [value for value in variables.values() if isinstance(value, torch.Tensor)]
    assert results and all(result.float().isfinite().all() for result in results)


@since_0_2
def test_every_documented_name_takes_its_arguments(release):
    for path, released in documented_in(release)["signatures"].items():
        owner, _, name = path.rpartition(".")
        assert name in members(pkgutil.resolve_name(owner)), path
        if released is not None:
            today = parameters(pkgutil.resolve_name(path))
            positional = [each for each in released if not each.startswith("*")]
            assert today[: len(positional)] == positional, path
            today, released = ({each.lstrip("*") for each in names} for names in (today, released))
            assert released <= today and all("=" in each for each in today - released), path


@pytest.mark.parametrize(
    ("function", "steps", "documented"),
    [
        ("explain", "", "op gpu tokens kernels config origin bucket workspace_bytes source ptx"),
        ("explain", "kernels", "name threads shared_bytes cluster source ptx"),
        ("warmup", "", "gaps"),
        ("transformers.patch", "", "changed left"),
        ("tuning.Autotuner.run", "", "best trials"),
        ("tuning.Autotuner.run", "trials", "config state median_us samples reason runoff"),
        ("onnx.fuse", "", "model report"),
        ("onnx.fuse", "report", "weight_share fused_weight_bytes left_weight_bytes fused counts left"),
        ("onnx.fuse", "report fused", "op_type output"),
        ("onnx.fuse", "report left", "pattern output reason weight_bytes"),
    ],
)
def test_results_have_their_documented_attributes(function, steps, documented):
    """`steps` lead from the function's result to one of its parts, or to the items of that."""
    kind = pkgutil.resolve_name(f"kernelpack.{function}")
    for step in ("return", *steps.split()):
        kind = typing.get_type_hints(kind)[step]
        kind = next(iter(typing.get_args(kind)), kind)
    assert set(documented.split()) <= members(kind)


@since_0_2
def test_every_documented_command_takes_its_flags(release):
    for path, released in documented_in(release)["commands"].items():
        command = typer.main.get_command(app)
        for word in path.split()[1:]:
            command = command.commands[word]
        options = [each for each in command.params if each.param_type_name == "option"]
        flags = {flag for each in options for flag in (*each.opts, *each.secondary_opts)}
        assert set(released["flags"]) <= flags, path
        assert len(command.params) - len(options) >= len(released["arguments"]), path
        required = {at for at, each in enumerate(command.params) if each.required}
        assert required <= set(released["required"]), path
