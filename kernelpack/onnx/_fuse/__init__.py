"""Replaces the patterns that kernelpack has kernels for with its nodes."""

import contextlib
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import onnx
import onnx_ir as ir
from onnxscript.rewriter.pattern import RewriteRuleSet

from kernelpack.onnx._editing import Names, editable, finished, our_nodes, write_lazy_tensors
from kernelpack.onnx._files import ModelSource
from kernelpack.onnx._fuse import coverage, experts, norms, products, quantized
from kernelpack.onnx._fuse.order import put_outputs_first
from kernelpack.onnx._fuse.report import Fused, Left, Report
from kernelpack.onnx._fuse.store import Origin, Store
from kernelpack.onnx._schema import DOMAIN, VERSION
from kernelpack.onnx._shapes import infer_shapes

# Each pass builds on the nodes of those before. A residual goes into the product before it if it can,
# which saves writing the product out, and only otherwise into the norm after it.
_PASSES = (
    (*norms.NORMS, *experts.EXPERTS, quantized.MATMUL_NBITS, products.HIDDEN_SHAPE),
    products.EPILOGUES,
    products.PLAIN,
    (products.MLP,),
    (products.SILU_AND_MUL, norms.RESIDUAL),
)


@dataclass(frozen=True)
class FuseResult:
    model: onnx.ModelProto
    report: Report


def fuse(model: ModelSource, *, reorder_weights: bool = False) -> FuseResult:
    """A new model with kernelpack's nodes in place of the patterns that they compute, and a report.

    A pattern stays if replacing it might change a result by more than rounding. `reorder_weights` stores
    matrices as [outputs, inputs], which is faster for a few tokens. Only weights that must be rearranged
    are read from external files; the result holds those in memory.
    """
    fused, report = _fuse(model, reorder_weights, Origin())
    return FuseResult(finished(fused), report)


@contextlib.contextmanager
def fused_for_writing(
    model: ModelSource, folder: Path, *, reorder_weights: bool = True, origin: Origin | None = None
) -> Iterator[FuseResult]:
    """For a model that may not fit in memory: rearranged weights lie in a temporary file for the block."""
    fused, report = _fuse(model, reorder_weights, origin or Origin())
    if not fused.meta["folders"]:  # It came in one file, and so it stays.
        yield FuseResult(finished(fused), report)
        return
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=folder) as scratch:  # It has no name, so even SIGKILL leaves nothing.
        write_lazy_tensors(fused, scratch)
        yield FuseResult(finished(fused), report)


def _fuse(source: ModelSource, reorder_weights: bool, origin: Origin) -> tuple[ir.Model, Report]:
    model = editable(source)
    if model.opset_imports.get(DOMAIN, VERSION) != VERSION:
        raise ValueError(f"the model imports {DOMAIN} {model.opset_imports[DOMAIN]}; it must be {VERSION}")
    infer_shapes(model)
    original_nodes, names = set(our_nodes(model.graph)), Names(model)
    store = Store(model, names, origin)
    refusals = _rewrite(model, names, store)
    if reorder_weights:
        put_outputs_first(model.graph, store)
    store.drop_copies()
    new_nodes = [node for node in our_nodes(model.graph) if node not in original_nodes]
    fused = tuple(Fused(node.op_type, node.outputs[0].name or "") for node in new_nodes)
    return model, Report(fused, *coverage.account(model, refusals))


def _rewrite(model: ir.Model, names: Names, store: Store) -> dict[ir.Node, Left]:
    refusals: dict[ir.Node, Left] = {}
    opset = model.opset_imports.get("", 0)
    # A function's types and shapes differ from call to call, so the rules must not see the functions.
    graph_only = ir.Model(model.graph, ir_version=model.ir_version)
    for fusions in _PASSES:
        rules = [rule for fusion in fusions for rule in fusion.rules(opset, names, store, refusals)]
        RewriteRuleSet(rules).apply_to_model(graph_only)
    model.graph.sort()  # An AddRMSNorm stands where its norm did, which may be after a user of its sum.
    return refusals
