"""Lists what users' programs name: signatures, command flags, config fields and torch schemas."""

import importlib
import inspect

import pydantic
import torch
import typer

MODULES = ("", ".distributed", ".extend", ".nn", ".onnx", ".transformers", ".tuning", ".vllm")
OPS = ("add_rms_norm", "gemm", "mlp", "moe", "moe_align", "rms_norm", "route", "silu_and_mul")


def signatures():
    """For each public name, its parameters as `name`, `name=default` or `*name=default`; None for data."""
    found = {}
    for module in (importlib.import_module(f"kernelpack{suffix}") for suffix in MODULES):
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            found[path] = _parameters(value)
            for member, each in _own_members(value):
                found[f"{path}.{member}"] = _parameters(each)
    return found


def _own_members(value):
    for base in reversed(value.__mro__) if isinstance(value, type) else ():
        if base.__module__.startswith("kernelpack"):
            names = [*vars(base), *vars(base).get("__annotations__", ())]
            public = (name for name in names if not name.startswith(("_", "model_")))
            yield from ((name, getattr(value, name, None)) for name in public)


def _parameters(value):
    is_error = isinstance(value, type) and issubclass(value, BaseException)
    if is_error or not (inspect.isfunction(value) or inspect.ismethod(value) or isinstance(value, type)):
        return None
    if isinstance(value, type) and issubclass(value, pydantic.BaseModel) and not value.model_fields:
        return ["**data"]  # Pydantic rewrites the signature on first use, which may be an earlier test's.
    marks = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "**"}
    return [
        marks.get(each.kind.name, "") + name + ("" if each.default is each.empty else f"={each.default!r}")
        for name, each in inspect.signature(value).parameters.items()
        if not name.startswith("_")
    ]


def commands(command=None, path="kernelpack"):
    """For each command, its arguments in order, its flags, and those of both that it requires."""
    command = command or typer.main.get_command(importlib.import_module("kernelpack._cli").app)
    options = [each for each in command.params if each.param_type_name == "option"]
    found = {
        path: {
            "arguments": [each.name for each in command.params if each not in options],
            "flags": sorted(flag for each in options for flag in (*each.opts, *each.secondary_opts)),
            "required": [each.opts[0] if each in options else at for at, each in _required(command)],
        }
    }
    for name, member in getattr(command, "commands", {}).items():
        found |= commands(member, f"{path} {name}")
    return found


def _required(command):
    return [(at, each) for at, each in enumerate(command.params) if each.required]


def torch_schemas():
    return {name: str(getattr(torch.ops.kernelpack, name).default._schema) for name in OPS}
