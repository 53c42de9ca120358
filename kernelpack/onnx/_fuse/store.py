"""Makes new initializers from a model's own. Their bytes are computed only when the model is written."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import onnx_ir as ir
from onnx_ir.passes.common import RemoveUnusedNodesPass

from kernelpack.onnx._editing import Names, drop_unused_initializers, tensor_reader
from kernelpack.onnx._fuse.report import Unfusable
from kernelpack.onnx._fuse.values import constant, is_matrix_transpose, optional_input

Array: TypeAlias = np.ndarray[Any, Any]

_RESHAPED, _TRANSPOSED = "reshaped", "transposed"
_STRIP_ROWS = 64


@dataclass(frozen=True)
class Origin:
    """What the files around a model tell about its weights."""

    is_for_cuda: bool = False  # False if that is not known.
    shared_names: frozenset[str] = frozenset()  # Of the initializers that other models share.


class Store:
    """An initializer is never changed, since other nodes may need it as it is."""

    def __init__(self, model: ir.Model, names: Names, origin: Origin) -> None:
        self._model, self._names, self.origin = model, names, origin
        self._made: dict[tuple[ir.Value, str, tuple[int, ...], ir.DataType], ir.Value] = {}

    def tensor(self, value: ir.Value) -> ir.TensorProtocol:
        if value.is_graph_input():
            raise Unfusable("a weight of it is an input of the graph; make that an initializer alone")
        if (tensor := ir.convenience.get_const_tensor(value)) is None:
            raise Unfusable("a weight of it is computed; fold the model's constants first")
        return tensor

    def reader(self, value: ir.Value) -> Callable[[], Array]:
        if (read := tensor_reader(self._model, self.tensor(value))) is None:
            raise Unfusable("its weights lie in a file whose folder is not known; give fuse the model's path")
        return read

    def reshaped(self, value: ir.Value, shape: Sequence[int], dtype: ir.DataType | None = None) -> ir.Value:
        """The same bytes, which stay in their file if they have one."""
        if value.shape is not None and list(value.shape) == list(shape) and dtype in (None, value.dtype):
            return value
        tensor = self.tensor(value)
        dtype = dtype or tensor.dtype
        if tensor.nbytes != math.prod(shape) * dtype.itemsize:
            raise Unfusable(f"an input of it has the shape {tensor.shape}, where {list(shape)} is needed")
        if not isinstance(tensor, ir.ExternalTensor):
            return self.computed(value, _RESHAPED, shape, dtype, lambda array: array.view(dtype.numpy()))
        place = tensor.location, tensor.offset, tensor.length
        return self._add(value, _RESHAPED, ir.ExternalTensor(*place, dtype, shape=ir.Shape(shape), name=""))

    def transposed(self, value: ir.Value) -> ir.Value:
        tensor = self.tensor(value)
        *batch, rows, columns = tensor.shape.numpy()
        shape = (*batch, columns, rows)
        return self.computed(value, _TRANSPOSED, shape, tensor.dtype, _transpose)

    def computed(
        self,
        value: ir.Value,
        label: str,
        shape: Sequence[int],
        dtype: ir.DataType,
        compute: Callable[[Array], Array],
    ) -> ir.Value:
        """`label` stands for what `compute` does, so that nodes which shared a weight still do."""
        read = self.reader(value)

        def tensor() -> ir.TensorProtocol:
            return ir.Tensor(np.ascontiguousarray(compute(read())).reshape(shape), dtype)

        return self._add(value, label, ir.LazyTensor(tensor, dtype, ir.Shape(shape)))

    def _add(self, source: ir.Value, label: str, tensor: Any) -> ir.Value:
        if source.name in self.origin.shared_names:
            raise Unfusable("a weight of it is in shared_initializers, and fusing would need a second copy")
        key = source, label, tensor.shape.numpy(), tensor.dtype
        if key not in self._made:
            tensor.name = self._names.fresh(f"{source.name}/{label}")
            self._made[key] = ir.val(tensor.name, const_value=tensor)
        # The rewriter drops an initializer whose node was given up.
        if not (value := self._made[key]).is_initializer():
            assert source.graph is not None
            source.graph.register_initializer(value)
        return value

    def drop_copies(self) -> None:
        """An embedding that is tied to a head takes the head's new weight, if that is what it computed."""
        for (source, label, shape, dtype), made in self._made.items():
            for node in source.consumers() if made.uses() and dtype == source.dtype else ():
                if node.graph is None or node.domain or node.outputs[0].is_graph_output():
                    continue
                if label == _TRANSPOSED:
                    is_same = len(shape) == 2 and is_matrix_transpose(node)
                else:
                    wanted = constant(optional_input(node, 1)) if node.op_type == "Reshape" else None
                    is_same = label == _RESHAPED and wanted is not None and tuple(wanted) == shape
                if is_same:
                    node.outputs[0].replace_all_uses_with(made)
        RemoveUnusedNodesPass()(ir.Model(self._model.graph, ir_version=self._model.ir_version))
        # That pass leaves the initializers of subgraphs.
        drop_unused_initializers(each for (source, *_), made in self._made.items() for each in (source, made))


def _transpose(array: Array) -> Array:
    """In strips that stay in the cache, which is three times as fast for a large matrix."""
    view = array.swapaxes(-1, -2)
    result = np.empty(view.shape, view.dtype)
    for start in range(0, view.shape[-1], _STRIP_ROWS):
        result[..., start : start + _STRIP_ROWS] = view[..., start : start + _STRIP_ROWS]
    return result
