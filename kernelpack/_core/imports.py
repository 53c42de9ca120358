"""Imports the modules that register a user's own ops."""

import importlib
import sys
from collections.abc import Iterable
from pathlib import Path

from kernelpack._core.paths import user_path


def import_modules(modules: Iterable[str]) -> None:
    """Each is a module's name, looked up in the working folder too, or the path of a .py file."""
    for module in modules:
        path = user_path(module).resolve()
        is_file = module.endswith(".py")
        if is_file and not path.is_file():
            raise ValueError(f"cannot import {module}: there is no such file")
        folder, name = (path.parent, path.stem) if is_file else (Path.cwd(), module)
        if str(folder) not in sys.path:
            sys.path.append(str(folder))
        try:
            imported = importlib.import_module(name)
        except (ImportError, TypeError) as error:
            raise ValueError(f"cannot import {module}: {error}") from error
        if is_file and Path(imported.__file__ or "").resolve() != path:
            raise ValueError(f"cannot import {module}: another module is named {name}; rename the file")
