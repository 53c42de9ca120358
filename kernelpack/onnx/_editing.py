"""Editing a model in onnx_ir's form without touching the caller's."""

import contextlib
import itertools
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
import onnx_ir as ir
from onnx_ir.passes.common import InlinePass

from kernelpack._core.paths import common_mode
from kernelpack.onnx._files import ModelSource, external_tensors, load_model, reference, update_reference
from kernelpack.onnx._schema import DOMAIN

_ASIDE = f"{DOMAIN}.aside"


def editable(model: ModelSource) -> ir.Model:
    """A new graph that borrows the model's initializers, which therefore must keep their names."""
    source = load_model(model)
    if source.graph.sparse_initializer or source.training_info:
        raise ValueError("the model has sparse initializers or training graphs, which rewriting would lose")
    result = ir.from_proto(source)
    references = map(reference, external_tensors(source))
    result.meta["folders"] = {each.get("location"): each.get("basepath") for each in references}
    _import_used_domains(result)
    for node in every_node(result):
        for name, attribute in list(node.attributes.items()):
            # Reading a Constant renames its tensor, and that would write to the caller's model.
            if isinstance(attribute.value, ir.serde.TensorProtoTensor):
                copy = onnx.TensorProto()
                copy.CopyFrom(attribute.value.raw)
                node.attributes[name] = ir.AttrTensor(name, ir.serde.TensorProtoTensor(copy))
    return result


def _import_used_domains(model: ir.Model) -> None:
    """ONNX Runtime runs nodes of a domain that the model does not import, but ONNX's own tools do not."""
    imports = model.opset_imports
    if "ai.onnx" in imports:  # The standard domain's other name.
        imports.setdefault("", imports.pop("ai.onnx"))
    for node in model.graph.all_nodes():
        if node.domain and node.domain not in imports:
            alike = [each for each in model.graph.all_nodes() if each.domain == node.domain]
            imports[node.domain] = max(map(_newest_version, alike))


def _newest_version(node: ir.Node) -> int:
    is_known = onnx.defs.has(node.op_type, node.domain)
    return onnx.defs.get_schema(node.op_type, node.domain).since_version if is_known else 1


@contextlib.contextmanager
def unknown_nodes_set_aside(model: ir.Model) -> Iterator[None]:
    """ONNX Runtime has nodes of its own in the standard domain, at which ONNX's version converter stops."""
    for node in every_node(model):
        if not node.domain and not onnx.defs.has(node.op_type, model.opset_imports[""]):
            node.domain = _ASIDE
    model.opset_imports[_ASIDE] = 1
    yield
    model.opset_imports.pop(_ASIDE, None)
    for node in every_node(model):
        if node.domain == _ASIDE:
            node.domain = ""


def finished(model: ir.Model) -> onnx.ModelProto:
    """The inverse of `editable`. onnx_ir forgets the folder of external tensors, so this puts it back."""
    result = ir.to_proto(model)
    for tensor in external_tensors(result):
        update_reference(tensor, basepath=model.meta["folders"].get(reference(tensor)["location"]) or None)
    return result


def tensor_reader(model: ir.Model, tensor: ir.TensorProtocol) -> Callable[[], np.ndarray[Any, Any]] | None:
    """None if the tensor lies in a file whose folder is not known."""
    if not isinstance(tensor, ir.ExternalTensor):
        return tensor.numpy
    if not (folder := model.meta["folders"].get(str(tensor.location))):
        return None
    file, offset = Path(folder, tensor.location), tensor.offset or 0
    if (tensor.length or file.stat().st_size - offset) < tensor.nbytes:
        raise ValueError(f"tensor {tensor.name!r} needs {tensor.nbytes} bytes, and has fewer in {file}")
    dtype, shape = tensor.dtype.numpy(), tensor.shape.numpy()
    return lambda: np.fromfile(file, dtype, tensor.size, offset=offset).reshape(shape)


def write_lazy_tensors(model: ir.Model, file: BinaryIO) -> None:
    """Computes one at a time into a file that has no name, which the model reads while it stays open."""
    folders, location = model.meta["folders"], f"self/fd/{file.fileno()}"
    os.fchmod(file.fileno(), common_mode(Path(base, name) for name, base in folders.items() if base))
    folders[location] = "/proc"
    for value in (value for graph in model.graphs() for value in graph.initializers.values()):
        if isinstance(tensor := value.const_value, ir.LazyTensor):
            place = location, file.tell(), file.write(tensor.tobytes())
            value.const_value = ir.ExternalTensor(
                *place, tensor.dtype, shape=tensor.shape, name=value.name or ""
            )
    file.flush()


def every_node(model: ir.Model) -> Iterator[ir.Node]:
    """Those in subgraphs and functions too."""
    for graph in (model.graph, *(function.graph for function in model.functions.values())):
        yield from graph.all_nodes()


def our_nodes(graph: ir.Graph) -> list[ir.Node]:
    """Those in subgraphs too."""
    return [node for node in graph.all_nodes() if node.domain == DOMAIN]


def inline_functions(model: ir.Model) -> None:
    """Brings our nodes out of functions, where attributes and types depend on the caller.

    A function that is named like one of our nodes only stands in for it, and is dropped.
    """
    for key in [key for key, function in model.functions.items() if function.domain == DOMAIN]:
        del model.functions[key]
    if any(our_nodes(function.graph) for function in model.functions.values()):
        InlinePass()(model)


def drop_unused_initializers(values: Iterable[ir.Value]) -> None:
    for value in values:
        is_needed = value.uses() or value.is_graph_input() or value.is_graph_output()
        if value.is_initializer() and not is_needed and value.graph is not None and value.name:
            del value.graph.initializers[value.name]


class Names:
    """Hands out names that nothing in a model has, in any subgraph."""

    def __init__(self, model: ir.Model) -> None:
        self._taken: set[str | None] = set()
        self._numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: itertools.count(1))
        for graph in model.graphs():
            self._taken.update(graph.initializers, (value.name for value in graph.inputs))
            for node in graph:
                self._taken.update([node.name], (value.name for value in node.outputs))

    def fresh(self, hint: str) -> str:
        name = hint
        while name in self._taken:
            name = f"{hint}_{next(self._numbers[hint])}"
        self._taken.add(name)
        return name
