"""Lets the ranks that share a model's layers agree on those to leave.

If only some took the experts, they would send each other tokens in different types. A collective would wait
forever for a rank on which the plugin is off, so this goes through the group's store, with a time limit.
"""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from vllm.distributed import get_ep_group, get_tp_group

_PATIENCE_S = 600.0  # As long as NCCL waits by default. Ranks may take very different times to load.
_POLL_S = 0.02


def left_by_any_rank(left: dict[str, str], taken: Iterable[str], vllm_config: Any) -> dict[str, str]:
    """`left` has this rank's reasons, by the layers' names. Returns the reasons to leave those in `taken`."""
    group = _peers(vllm_config)
    if group.world_size == 1:
        return {}
    store, rank = group.cpu_group.get_group_store(), group.rank_in_group
    turn = store.add(f"kernelpack/turns/{rank}", 1)  # fp12 and draft models each add one.
    keys = [f"kernelpack/{turn}/{each}" for each in range(group.world_size)]
    store.set(keys[rank], json.dumps(left))
    deadline = time.monotonic() + _PATIENCE_S
    while not store.check(keys) and time.monotonic() < deadline:
        time.sleep(_POLL_S)

    # The first rank to get here says who was silent, so that one that was only late follows the others.
    silent = [each for each, key in zip(group.ranks, keys, strict=True) if not store.check([key])]
    if silent := json.loads(store.compare_set(f"kernelpack/{turn}/silent", "", json.dumps(silent))):
        reason = f"rank {silent[0]} did not answer in {_PATIENCE_S:g} s; set KERNELPACK_VLLM on every node"
        return dict.fromkeys(taken, reason)
    reasons = {
        name: f"on rank {each}, {reason}"
        for each, key in zip(group.ranks, keys, strict=True)
        for name, reason in json.loads(store.get(key)).items()
    }
    return {name: reasons[name] for name in taken if name in reasons}


def _peers(vllm_config: Any) -> Any:
    if not vllm_config.parallel_config.enable_elastic_ep:  # Those ranks do not load at the same time.
        with suppress(AssertionError):  # Only a model with experts has this group.
            return get_ep_group()
    return get_tp_group()
