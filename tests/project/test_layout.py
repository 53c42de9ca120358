"""Who may import what, and who may spell a format's name. docs/architecture.md has the same map."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import kernelpack
from kernelpack._numerics.formats import FORMATS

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
    "_native": set(),
    # Calls, and what goes into them.
    "_registry": {"_core"},
    "_placement": {"_core"},
    "_torch_schema": {"_core"},
    "_ready": {"_runtime"},
    "_torch_ops": FOUNDATION | {"_runtime", "_torch_schema", "onnx"},  # For torch.onnx.export.
    "_quantized": FOUNDATION | {"onnx"},  # Likewise.
    "_dispatch": FOUNDATION | {"_runtime", "_torch_ops"},
    "_api": FOUNDATION | {"_runtime", "_dispatch", "_quantized"},
    "_explain": FOUNDATION | {"_runtime", "_api"},
    "_shards": FOUNDATION | {"_api", "_quantized"},
    "_weight_module": {"_runtime", "_quantized"},
    # The front ends.
    "extend": FOUNDATION | {"_dispatch", "_torch_ops"},
    "nn": FOUNDATION | {"_api", "_quantized", "_weight_module"},
    "distributed": FOUNDATION | {"_runtime", "_api", "_shards"},
    "onnx": FOUNDATION | {"_steps", "_runtime", "_torch_schema"},
    "transformers": FOUNDATION | {"_api", "_quantized", "_weight_module"},
    # What a model needs, and those who ask.
    "_models": FOUNDATION | {"_tables", "_runtime", "_torch_ops", "_quantized", "_shards", "transformers"},
    "_demands": FOUNDATION | {"_runtime", "_torch_ops", "_placement", "_models"},
    "_warmup": FOUNDATION | {"_torch_ops", "_placement", "_models", "_demands"},
    "tuning": FOUNDATION | {"_tables", "_runtime", "_models"},
    "vllm": FOUNDATION | {"_api", "_quantized", "_torch_ops", "_demands", "kernelpack"},
    "kernelpack": {
        "_core",
        "_ops",
        "_api",
        "_explain",
        "_quantized",
        "_ready",
        "_torch_ops",
        "_warmup",
    },  # __init__.py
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
    allowed = MAY_IMPORT[part] | {part}
    strays = [
        f"{module} imports {imported}"
        for module, path in MODULES.items()
        if part_of(module) == part
        for imported in imported_by(ast.walk(ast.parse(path.read_text())))
        if part_of(imported) not in allowed
    ]
    assert not strays


def test_no_parts_may_import_each_other():
    assert set(TopologicalSorter(MAY_IMPORT).static_order()) == MAY_IMPORT.keys()


def test_no_modules_import_each_other_as_they_load():
    graph = {module: set(imported_by(ast.parse(path.read_text()).body)) for module, path in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


CODES = {format.code.name for format in FORMATS.values()}
PREFIXES = {"".join(name.partition("_")[:2]) for name in FORMATS}
SPELLED = re.compile(rf"(?<![\w.=])({'|'.join(CODES | PREFIXES)})")
# Values in other projects' files and options, which happen to be spelled like our names.
OTHERS_WORDS = {
    "kernelpack._models.rules": {
        *("e4m3", "mxfp4", "mxfp4-pack-quantized", "nvfp4", "nvfp4-pack-quantized"),
        "(mx_|nv_)?fp[48]?(e2m1)?",
    },
    "kernelpack.onnx._fuse.quantized": {"nvfp4"},
}


def spelled_names(source, only_if_examined=False):
    """The strings that name a format or a code, or start such a name. Sentences do not count."""
    tree = ast.parse(source)
    examining = (ast.Compare, ast.MatchValue, ast.JoinedStr, ast.BinOp)
    roots = [
        node
        for node in ast.walk(tree)
        if isinstance(node, examining)
        or (isinstance(node, ast.Call) and re.search(r"with$|fix$|^re\.", ast.unparse(node.func)))
    ]
    nodes = (node for root in (roots if only_if_examined else [tree]) for node in ast.walk(root))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    return {text for text in texts if " " not in text and SPELLED.search(text)}


def test_only_numerics_spells_the_name_of_a_format():
    """The tools may pass a name to a function, as a user does."""
    found = {
        module: spelled_names(path.read_text(), part_of(module) in TOOLS) - OTHERS_WORDS.get(module, set())
        for module, path in MODULES.items()
        if part_of(module) != "_numerics"
    }
    assert {module: names for module, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        "name in ('fp8_block', 'none')",
        "f'int4_g{size}'",
        "name.startswith('fp8_')",
        "code.name == 'e2m1'",
        "re.fullmatch('float16|mxfp4', name)",
    ],
)
def test_each_way_to_examine_a_name_is_noticed(source):
    assert spelled_names(source, only_if_examined=True)
