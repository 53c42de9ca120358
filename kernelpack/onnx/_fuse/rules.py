"""How a fusion becomes rules of onnxscript's rewriter, and how it declines."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import onnx_ir as ir
from onnxscript.rewriter import pattern

from kernelpack._core.switches import BATCH_INVARIANT, is_batch_invariant
from kernelpack.onnx._editing import Names
from kernelpack.onnx._fuse.report import Left, Unfusable
from kernelpack.onnx._fuse.store import Store
from kernelpack.onnx._fuse.values import attribute, producer
from kernelpack.onnx._schema import DOMAIN, PLANS_INPUT, SCHEMAS, VERSION
from kernelpack.onnx._shapes import check_node


@dataclass(frozen=True)
class Fusion:
    """`replace(match, **bindings)` gives new outputs, gives None for no match, or raises Unfusable.

    Each pattern names its first output "root".
    """

    title: str
    patterns: Sequence[Callable[..., Any]]
    replace: Callable[..., ir.Value | Sequence[ir.Value] | None]

    def rules(
        self, opset: int, names: Names, store: Store, left: dict[ir.Node, Left]
    ) -> list[pattern.RewriteRule]:
        def attempt(op: Any, root: ir.Value, **bindings: Any) -> Any:
            match = Match(op, root, opset, names, store)
            try:
                return self.replace(match, **bindings)
            except Unfusable as reason:
                match.discard()
                left[match.node] = Left(self.title, root.name or "", str(reason))
                return None

        # The rewriter would pass over a match with shared values in silence, so `Match.absorb` checks
        # for those, and the replaced nodes go once the rewriter finds them unused.
        return [pattern.RewriteRule(each, attempt, remove_nodes=False) for each in self.patterns]


def any_node(op_type: str, domain: str = "") -> Callable[..., Any]:
    """The pattern of one node, whatever its inputs."""
    return lambda op: getattr(op, op_type)(_domain=domain, _allow_other_inputs=True, _outputs=["root"])


def either_order(op_type: str) -> list[Callable[..., Any]]:
    """The patterns of a node whose two inputs, `value` and `other`, commute."""
    return [
        lambda op, value, other: getattr(op, op_type)(value, other, _outputs=["root"]),
        lambda op, value, other: getattr(op, op_type)(other, value, _outputs=["root"]),
    ]


@dataclass(frozen=True)
class Draft:
    """One of our nodes that is not in the graph yet."""

    op_type: str
    inputs: Mapping[str, ir.Value | None]
    attributes: Mapping[str, Any] = field(default_factory=dict)
    widths: Mapping[str, int] = field(default_factory=dict)  # As `check_node` takes them.

    def __getitem__(self, name: str) -> Any:
        """An input, or an attribute or its default."""
        schema = SCHEMAS[self.op_type]
        if name in schema.inputs:
            return self.inputs.get(name)
        return self.attributes.get(name, schema.attributes[name])

    def updated(self, **changes: Any) -> Draft:
        inputs = {name: changes.pop(name) for name in SCHEMAS[self.op_type].inputs if name in changes}
        return Draft(self.op_type, {**self.inputs, **inputs}, {**self.attributes, **changes}, self.widths)


def read_draft(value: ir.Value, op_type: str) -> Draft | None:
    """Our node that makes `value`. A compiled one is not to be changed, since its plans would not fit."""
    node = producer(value, op_type, domain=DOMAIN)
    if node is None or len(node.inputs) > PLANS_INPUT:
        return None
    inputs = dict(zip(SCHEMAS[op_type].inputs, node.inputs, strict=False))
    return Draft(op_type, inputs, {name: each.value for name, each in node.attributes.items()})


@dataclass(frozen=True)
class Match:
    """One place where a pattern matched, and the means to write its replacement."""

    op: Any
    root: ir.Value
    opset: int  # The version of the standard nodes.
    names: Names
    store: Store
    absorbed: set[ir.Value] = field(default_factory=set)

    @property
    def node(self) -> ir.Node:
        node = self.root.producer()
        assert node is not None
        return node

    def absorb(self, values: Iterable[ir.Value | None]) -> None:
        """Requires that nothing else needs these inner values, which the new node will not make."""
        inner = [value for value in values if value is not None and value is not self.root]
        nodes = {self.node, *(value.producer() for value in inner)}
        for value in inner:
            if value.graph is not self.root.graph:
                raise Unfusable("part of it lies outside this subgraph")
            if value.is_graph_output():
                raise Unfusable("a value inside it is also an output of the graph")
            if not nodes.issuperset(value.consumers()):
                raise Unfusable("a value inside it is also used elsewhere")
        self.absorbed.update(inner)

    def add(self, op_type: str, *inputs: ir.Value, like: ir.Value | None = None, **attributes: Any) -> Any:
        """Adds a standard node, whose result has the type and shape of `like`."""
        name = self.names.fresh(f"{self.root.name}/{op_type}")
        result = self.op.op(op_type, *inputs, _outputs=[name], _name=name, **attributes)
        if like is not None:
            result.type, result.shape = like.type, like.shape
        return result

    def emit(self, draft: Draft) -> Any:
        """Adds one of our nodes, if its op accepts these types and shapes."""
        schema = SCHEMAS[draft.op_type]
        if BATCH_INVARIANT in schema.attributes and self._is_batch_invariant():
            draft = draft.updated(**{BATCH_INVARIANT: 1})
        inputs = [draft[name] for name in schema.inputs]
        if self.absorbed.intersection(inputs):
            raise Unfusable("a value inside it is also used as one of its inputs")
        while inputs[-1] is None:
            inputs.pop()
        name = self.names.fresh(f"{self.root.name}/{draft.op_type}")
        results = self.op.op(
            draft.op_type,
            *inputs,
            _domain=DOMAIN,
            _version=VERSION,
            _outputs=[self.names.fresh(f"{name}/{output}") for output in schema.outputs],
            _name=name,
            **{key: value for key, value in draft.attributes.items() if value != schema.attributes.get(key)},
        )
        first = results if isinstance(results, ir.Value) else results[0]
        node = first.producer()
        assert node is not None
        try:
            check_node(node, draft.widths)
        except (TypeError, ValueError) as error:
            raise Unfusable(str(error)) from None
        return results

    def _is_batch_invariant(self) -> bool:
        """By the switch, or because one of the nodes that are replaced was."""
        replaced = filter(None, (self.node, *(value.producer() for value in self.absorbed)))
        return is_batch_invariant() or any(attribute(node, BATCH_INVARIANT) for node in replaced)

    def discard(self) -> None:
        """Detaches the nodes of a replacement that was given up, which would else count as users."""
        for node in self.op.nodes:
            for position in range(len(node.inputs)):
                node.replace_input_with(position, None)
