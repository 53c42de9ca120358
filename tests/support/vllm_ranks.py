"""Two ranks of vLLM on the CPU, which talk through Gloo and run the functions that they are sent."""

import multiprocessing.connection
import traceback
from contextlib import contextmanager

import torch
from vllm.config import set_current_vllm_config
from vllm.distributed import destroy_model_parallel, init_distributed_environment, initialize_model_parallel
from vllm.distributed.device_communicators.cpu_communicator import CpuCommunicator
from vllm.v1.worker.workspace import init_workspace_manager

_PATIENCE_S = 120


class GlooCommunicator(CpuCommunicator):
    """Adds the two collectives on parts of unequal size, which vLLM has only for GPUs."""

    def all_gatherv(self, tensors, dim=0, sizes=None):
        def gathered(tensor):
            parts = [None] * self.world_size
            torch.distributed.all_gather_object(parts, tensor, group=self.cpu_group)
            return torch.cat(parts, dim)

        return [gathered(each) for each in tensors] if isinstance(tensors, list) else gathered(tensors)

    def reduce_scatterv(self, tensor, dim=-1, sizes=None):
        return self.all_reduce(tensor.clone()).split(sizes, dim)[self.rank_in_group]


class TwoRanks:
    """They are forked, which saves importing vLLM again. So make them before this process starts Gloo."""

    def __init__(self, store):
        context, self._pipes, self._processes = multiprocessing.get_context("fork"), [], []
        for rank in range(2):
            ours, theirs = context.Pipe()
            self._pipes.append(ours)
            self._processes.append(
                context.Process(target=self._serve, args=(rank, store, theirs), daemon=True)
            )
            self._processes[-1].start()
            theirs.close()

    def run(self, function, *arguments):
        """What `function(rank, *arguments)` returns on each rank."""
        for pipe in self._pipes:
            pipe.send((function, arguments))
        results, waiting = {}, list(self._pipes)
        try:
            while waiting:
                ready = multiprocessing.connection.wait(waiting, _PATIENCE_S)
                assert ready, "the ranks are stuck"
                error, results[ready[0]] = ready[0].recv()
                assert not error, error
                waiting.remove(ready[0])
        except BaseException:
            self.stop()  # The other rank may wait in a collective.
            raise
        return [results[pipe] for pipe in self._pipes]

    def stop(self):
        for process in self._processes:
            process.kill()
            process.join()

    def _serve(self, rank, store, pipe):
        for parents_end in self._pipes:  # Or this rank would outlive a parent that is killed.
            parents_end.close()
        torch.set_num_threads(1)  # OpenMP's threads do not survive a fork.
        torch.compiler.set_stance("force_eager")  # vLLM would spend 15 s to compile its embedding's mask.
        init_distributed_environment(2, rank, store.as_uri(), rank, "gloo")
        init_workspace_manager(torch.device("cpu"))
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((None, function(rank, *arguments)))
            except Exception:
                pipe.send((f"On rank {rank}: {traceback.format_exc()}", None))


@contextmanager
def groups_of(config):
    with set_current_vllm_config(config):
        initialize_model_parallel(config.parallel_config.tensor_parallel_size)
        try:
            yield
        finally:
            destroy_model_parallel()
