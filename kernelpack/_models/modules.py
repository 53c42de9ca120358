"""Reads a model from its real modules: it is built without weights, patched, and run once.

So experts, MLPs, routers and norms are whatever `patch` takes them for, with the sizes and options of the
calls that they make. The other matrices that the run touches are projections.
"""

import dataclasses
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from torch import nn
from transformers.pytorch_utils import Conv1D

from kernelpack._core.registry import Call, Op
from kernelpack._models.calls import named_call
from kernelpack._models.dry_run import memory_of
from kernelpack._models.parts import (
    Experts,
    FeedForward,
    Mlp,
    Names,
    Norm,
    Part,
    Projection,
    Reading,
    RouteCall,
    Split,
    grouped,
)
from kernelpack._models.repeats import drop_repeats, signature
from kernelpack._models.skeleton import CheckpointNames, build, dry_run
from kernelpack.transformers import _experts, _router, patch
from kernelpack.transformers._kinds import kind_of

_TOKENS = 2
# How servers divide attention. transformers' own plans leave it whole in some families.
_SPLITS: dict[str, Split] = {
    **dict.fromkeys(("q_proj", "q_b_proj", "kv_b_proj", "gate_proj", "up_proj"), "outputs"),
    **dict.fromkeys(("k_proj", "v_proj"), "key heads"),
    **dict.fromkeys(("o_proj", "out_proj", "down_proj"), "inputs"),
    **dict.fromkeys(("q_a_proj", "kv_a_proj_with_mqa", "shared_expert_gate"), "nothing"),
}
_PLANNED_SPLITS: dict[str, Split] = {"colwise": "outputs", "packed_colwise": "outputs", "rowwise": "inputs"}


def read_modules(fields: dict[str, Any], dtype: str) -> Reading:
    model = build(fields, dtype)
    repeats = _Repeats(drop_repeats(model))
    report = patch(model)
    recorded, used = dry_run(model, 1, _TOKENS)
    tree = _Tree(model, used)
    called = [(part, call) for op, call in map(named_call, recorded) for part in tree.called_parts(op, call)]
    lists = {name: found for name in report.left if (found := tree.listed_experts(name, called))}
    parts = [*lists.values(), *(part for part, _ in called if _list_of(part) not in lists)]
    parts += tree.projections()
    parts += tree.norms_of_mixed_types(name for name, ops in report.changed.items() if ops == "rms_norm")

    gaps, notes = [], []
    for name, reason in report.left.items():
        if name in lists:
            continue
        if issubclass(tree.kind(name), _experts.Experts) or name.endswith(".experts"):
            gaps.append((name, reason))
        elif tree.is_used(name):
            notes.append((name, reason))
    notes += [
        (name, "text alone does not reach it") for name in tree.unused_towers() if _parent(name) not in lists
    ]
    others = [tree.names.of(name) for name, module in tree.modules.items() if module._parameters]
    return Reading(
        hidden=model.get_input_embeddings().weight.shape[1],
        parts=[each for part in parts for each in repeats.of_part(part)],
        notes=grouped((each, reason) for name, reason in notes for (each,) in repeats.of_names((name,))),
        gaps=grouped((each, reason) for name, reason in gaps for (each,) in repeats.of_names((name,))),
        other_names=[name for names in others for each in repeats.of_names(names) for name in each],
    )


class _Repeats:
    """Gives what was found in a layer to the layers that repeat it, since their formats may differ."""

    def __init__(self, indices: dict[str, list[int]]) -> None:
        self._indices = indices

    def of_names(self, names: Names) -> Iterator[Names]:
        yield names
        for layer, indices in self._indices.items():
            if f"{names[0]}.".startswith(f"{layer}."):
                number = re.compile(rf"\b{layer.rpartition('.')[2]}\b")
                yield from (tuple(number.sub(str(index), name, 1) for name in names) for index in indices)

    def of_part(self, part: Any) -> Iterable[Any]:
        if isinstance(part, Projection):
            return [replace(part, names=names) for names in self.of_names(part.names)]
        if isinstance(part, Mlp):
            return [replace(part, layers=each) for each in zip(*map(self.of_part, part.layers), strict=True)]
        if isinstance(part, Experts):
            return [
                replace(part, matrices=each) for each in zip(*map(self.of_names, part.matrices), strict=True)
            ]
        return [part]


class _Tree:
    def __init__(self, model: Any, used: set[int]) -> None:
        self.model, self.used = model, used
        self.modules: dict[str, Any] = dict(model.named_modules())
        self.owners = {memory_of(tensor): name for name, tensor in model.named_parameters()}
        self.taken: set[int] = set()  # The memory of the weights that some part already stands for.
        self.names = CheckpointNames(model)

    def kind(self, name: str) -> type:
        return kind_of(self.modules[name], name.rpartition(".")[2], self.modules[_parent(name)]) or nn.Module

    def is_used(self, name: str) -> bool:
        """A module without weights goes with its parent."""
        memory = {memory_of(tensor) for tensor in self.modules[name].parameters()}
        return not name or (bool(memory & self.used) if memory else self.is_used(_parent(name)))

    def unused_towers(self) -> list[str]:
        unused = [name for name, module in self.modules.items() if module._modules and not self.is_used(name)]
        return [name for name in unused if self.is_used(_parent(name))]

    def called_parts(self, op: Op, call: Call) -> Iterator[Part]:
        tensors, options = call.tensors, call.options
        if op.name != "gemm":
            self.taken.update(map(memory_of, tensors.values()))
        if op.name == "rms_norm":
            x = tensors["x"]
            yield Norm(x.shape[-1], -(-x.shape[:-1].numel() // _TOKENS), "weight" in tensors)
        elif op.name == "route":
            yield RouteCall(tensors["logits"].shape[-1], options, "bias" in tensors)
        elif op.name in ("mlp", "moe"):
            *experts, outputs, intermediate = tensors["w2"].shape
            common: dict[str, Any] = {
                **{key: options[key] for key in ("gated", "activation", "limit")},
                "hidden": tensors["x"].shape[-1],
                "intermediate": intermediate,
                "biases": tuple(name for name in ("b1", "b2") if name in tensors),
            }
            weights = dict.fromkeys(
                self.owners[memory_of(tensors[name])] for name in ("w1", "w1_up", "w2") if name in tensors
            )
            if experts:
                matrices = tuple(self.names.of_experts(name) for name in weights)
                yield Experts(
                    matrices=matrices, experts=experts[0], top_k=tensors["topk_ids"].shape[-1], **common
                )
            else:
                *firsts, down = map(self._projection, map(_parent, weights))
                layers = (*(replace(each, split="outputs") for each in firsts), replace(down, split="inputs"))
                yield Mlp(layers=layers, outputs=outputs, is_shared="shared" in down.names[0], **common)

    def listed_experts(self, name: str, called: Sequence[tuple[Part, Call]]) -> Experts | None:
        """Experts that are a list of equal MLPs, which `moe` runs once their weights are stacked."""
        module = self.modules[name]
        if not isinstance(module, nn.ModuleList | nn.ModuleDict):
            return None
        mlps = [(part, call) for part, call in called if _list_of(part) == name]
        top_k = sum(call.tensors["x"].shape[:-1].numel() for _, call in mlps) // _TOKENS
        is_sparse = 0 < top_k < len(module) and len(set(map(signature, module.children()))) == 1
        if not is_sparse or not isinstance(first := mlps[0][0], Mlp):
            return None
        common = {each.name: getattr(first, each.name) for each in dataclasses.fields(FeedForward)}
        matrices = tuple(layer.names for layer in first.layers)
        return Experts(matrices=matrices, experts=len(module), top_k=top_k, **common)

    def norms_of_mixed_types(self, names: Iterable[str]) -> Iterator[Norm]:
        """Where the weight's type is not the input's, a patched norm runs its own code and makes no call."""
        for name in names:
            for weight in self.modules[name].parameters():
                if memory_of(weight) in self.used and memory_of(weight) not in self.taken:
                    yield Norm(weight.shape[-1])

    def projections(self) -> Iterator[Projection]:
        head = self.model.get_output_embeddings()
        for name, module in self.modules.items():
            weight = module._parameters.get("weight")
            is_product = not isinstance(module, nn.Embedding) and "Norm" not in type(module).__name__
            is_matrix = weight is not None and weight.ndim == 2 and memory_of(weight) in self.used
            if is_matrix and is_product and module is not head and memory_of(weight) not in self.taken:
                yield from self._unjoined(self._projection(name))

    def _projection(self, name: str) -> Projection:
        module, parent = self.modules[name], self.modules[_parent(name)]
        n, k = module.weight.shape[:: -1 if isinstance(module, Conv1D) else 1]
        if isinstance(module, nn.Linear):
            n //= getattr(module, "n_groups", 1)  # A block-diagonal layer is one product for each block.
        is_router = self._is_router(name)
        leaf, heads = name.rpartition(".")[2], None
        if leaf in ("q_proj", "k_proj", "v_proj") and hasattr(parent, leaf.replace("v", "k")):
            width = getattr(parent, leaf.replace("v", "k")).weight.shape[0]
            head_width = getattr(parent, "head_dim", None)
            heads = width // head_width if isinstance(head_width, int) and width % head_width == 0 else None
        elif leaf in ("q_b_proj", "kv_b_proj"):
            heads = getattr(parent, "num_heads", None)
        split: Split | None = "nothing" if is_router else _SPLITS.get(leaf) or self._planned_split(name)
        has_bias = module._parameters.get("bias") is not None
        return Projection(self.names.of(name), n, k, has_bias, is_router=is_router, split=split, heads=heads)

    def _is_router(self, name: str) -> bool:
        return bool(name) and (
            self.kind(name) is _router.Router or name.endswith(".router") or self._is_router(_parent(name))
        )

    def _planned_split(self, name: str) -> Split | None:
        plan = self.model.tp_plan or {}
        return _PLANNED_SPLITS.get(plan.get(re.sub(r"\b\d+\b", "*", name), ""))

    def _unjoined(self, layer: Projection) -> Iterator[Projection]:
        """Q, K and V of one matrix, since tensor parallelism treats them differently."""
        parent = self.modules[_parent(layer.names[0])]
        config = getattr(parent, "config", None)
        width = getattr(parent, "head_dim", 0)
        counts = [getattr(config, f"num_{kind}_heads", 0) for kind in ("attention", "key_value", "key_value")]
        if not layer.names[0].endswith(".qkv_proj") or layer.n != sum(counts) * width:
            yield layer
            return
        for leaf, heads in zip(("q_proj", "k_proj", "v_proj"), counts, strict=True):
            names = (layer.names[0].removesuffix("qkv_proj") + leaf, *layer.names)
            yield replace(layer, names=names, n=heads * width, split=_SPLITS[leaf], heads=heads)


def _list_of(part: Part) -> str | None:
    """The module that holds an MLP."""
    return _parent(_parent(part.layers[0].names[0])) if isinstance(part, Mlp) else None


def _parent(name: str) -> str:
    return name.rpartition(".")[0]
