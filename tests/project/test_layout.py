"""Who may import what. docs/architecture.md has the same map."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import kernelpack

PACKAGE = Path(kernelpack.__file__).parent
FOUNDATION = {"_core", "_numerics"}
MAY_IMPORT = {
    "_core": set(),
    "_numerics": {"_core"},
    "_steps": FOUNDATION,
    "_products": FOUNDATION | {"_steps"},
    "_ops": FOUNDATION | {"_steps", "_products"},
    "_tables": FOUNDATION,
    "_runtime": FOUNDATION | {"_tables", "_native"},
}
TOOLS = {"_bench", "_cli", "__main__"}  # They may import anything, and no other part may import them.

MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in [*PACKAGE.rglob("*.py"), *PACKAGE.glob("*.pyi")]
}


def imported_by(statements):
    for node in statements:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in MODULES)
        elif isinstance(node, ast.ImportFrom) and node.module in MODULES:
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def part_of(module):
    return [*module.split("."), "kernelpack"][1]


@pytest.mark.parametrize("part", sorted({part_of(module) for module in MODULES} - TOOLS))
def test_a_part_imports_only_from_below(part):
    allowed = MAY_IMPORT.get(part, {part_of(module) for module in MODULES} - TOOLS) | {part}
    strays = [
        f"{module} imports {imported}"
        for module, path in MODULES.items()
        if part_of(module) == part
        for imported in imported_by(ast.walk(ast.parse(path.read_text())))
        if part_of(imported) not in allowed
    ]
    assert not strays


def test_no_modules_import_each_other_as_they_load():
    graph = {module: set(imported_by(ast.parse(path.read_text()).body)) for module, path in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)
