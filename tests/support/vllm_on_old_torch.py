"""Importing this gives torch 2.11 the two things of later releases that vLLM's engine needs."""

import inspect
import operator

import torch
from torch.fx.passes import split_module as splitting

_split_module = splitting.split_module


def split_into_tuples(*args, tuple_return=False, **kwargs):
    """With `tuple_return`, a part that has one result returns it in a tuple."""
    whole = _split_module(*args, **kwargs)
    for call in whole.graph.find_nodes(op="call_module") if tuple_return else ():
        part = whole.get_submodule(call.target)
        if isinstance(result := part.graph.output_node().args[0], torch.fx.Node):
            part.graph.output_node().args = ((result,),)
            part.recompile()
            with whole.graph.inserting_after(call):
                item = whole.graph.call_function(operator.getitem)
            call.replace_all_uses_with(item)
            item.args = (call, 0)
    whole.recompile()
    return whole


if "tuple_return" not in inspect.signature(_split_module).parameters:
    splitting.split_module = split_into_tuples
if not hasattr(torch.accelerator, "empty_host_cache"):
    torch.accelerator.empty_host_cache = lambda: None
