"""Every checkpoint format against every ordinary step, on a patched model beside an unpatched one.

The two give the same logits afterwards, or the step raises and leaves the patched model as it was.
"""

import copy
import functools
from contextlib import nullcontext
from pickle import PicklingError

import pytest
import torch
import torch.nn.functional as F
from torch import nn

import kernelpack
from tests.support.accuracy import relative_error
from tests.support.checkpoints import (
    needing_gptqmodel,
    save_as_compressed_tensors,
    save_as_fp8,
    save_as_gptq_or_awq,
    save_as_mxfp4,
    stand_in_for_triton,
)
from tests.support.compiling import observing_calls
from tests.support.tiny_models import logits, tiny_model, token_ids, transformers

pytestmark = pytest.mark.filterwarnings("ignore:The .* of a quantized layer was used directly")
patch = kernelpack.transformers.patch
TOLERANCE = 0.03  # 16-bit rounding gives about 0.01, and a lost weight, scale or adapter 0.2 or more.
LAYER = "model.layers.0.self_attn.o_proj"


def compressed(preset, **options):
    return "llama", functools.partial(save_as_compressed_tensors, preset=preset, **options)


# The family, and what writes its checkpoint. That leaves the model with the values that the codes stand for,
# unless compressed-tensors reads them back.
FORMATS = {
    "plain": ("llama", lambda model, folder: model.save_pretrained(folder)),
    "ct_int4": compressed("W4A16_ASYM"),
    "ct_int4_and_int8": compressed("W4A16", others={r"re:.*self_attn\..*_proj": "W8A16"}),
    "ct_mxfp4": compressed("MXFP4A16"),
    "ct_nvfp4": compressed("NVFP4A16"),
    "ct_fp8": compressed("FP8_DYNAMIC", weight_only=True),
    "fp8": ("mixtral", save_as_fp8),
    "mxfp4": ("gpt_oss", save_as_mxfp4),
    "gptq": ("llama", functools.partial(save_as_gptq_or_awq, method="gptq", backend="torch")),
    "awq": ("llama", functools.partial(save_as_gptq_or_awq, method="awq", backend="torch_awq")),
}
NEED_GPU_KERNELS = ("fp8", "mxfp4")  # Unpatched, so a plain model with the same values stands for them.


class Checkpoint:
    def __init__(self, format, folder):
        self.format, self.folder, (family, save) = format, folder, FORMATS[format]
        # Each token takes both experts, so that rounding cannot change its choice.
        experts = {} if family == "llama" else {"num_local_experts": 2}
        self.dtype = torch.float16 if format in ("gptq", "awq") else torch.bfloat16
        self.plain = tiny_model(family, num_hidden_layers=1, **experts).to(self.dtype)
        save(self.plain, folder)

    def load(self, folder=None):
        model, found = transformers.AutoModelForCausalLM.from_pretrained(
            folder or self.folder, dtype=self.dtype, output_loading_info=True
        )
        assert not found["missing_keys"]
        return model

    def unpatched(self):
        if self.format in NEED_GPU_KERNELS:
            return copy.deepcopy(self.plain)
        model = self.load()
        logits(model)  # At which compressed-tensors gives the layers their weights.
        return model


@pytest.fixture(scope="module", params=FORMATS)
def checkpoints(request, tmp_path_factory):
    """Two of one format, with different weights."""
    format = request.param
    if format == "mxfp4" and transformers.__version__.startswith("5.17"):
        pytest.skip("this release saves MXFP4 at gpt-oss's own sizes alone")
    torch.manual_seed(0)
    with (
        pytest.MonkeyPatch.context() as patcher,
        needing_gptqmodel() if format in ("gptq", "awq") else nullcontext(),
    ):
        if format in NEED_GPU_KERNELS:
            stand_in_for_triton(patcher)
        yield [Checkpoint(format, tmp_path_factory.mktemp(format)) for _ in range(2)]


class Steps:
    """Each takes a model and returns the one to go on with."""

    def __init__(self, checkpoints, folder, is_patched):
        (self.checkpoint, self.other), self.folder, self.is_patched = checkpoints, folder, is_patched

    def cast_to_its_own_type(self, model):
        return nn.Module.to(model, self.checkpoint.dtype)  # transformers' own `to` refuses GPTQ.

    def cast_to_float32_and_back(self, model):
        return model.to(torch.float32).to(self.checkpoint.dtype)

    def cast_to_float16(self, model):
        return model.to(torch.float16)

    def move(self, model):
        return model._apply(torch.clone).to("cpu")

    def deep_copy(self, model):
        return copy.deepcopy(model) if self.is_patched else model

    def pickle(self, model):
        if not self.is_patched:
            return model
        torch.save(model, self.folder / "model.pt")
        return torch.load(self.folder / "model.pt", weights_only=False)

    def call_functionally(self, model):
        tensors = dict(model.named_parameters()) | dict(model.named_buffers())
        with torch.no_grad():
            torch.func.functional_call(model, tensors, token_ids())
        return model

    def save_and_reload(self, model):
        if not self.is_patched:
            return model  # What is reloaded must be the model that was saved.
        model.save_pretrained(self.folder)
        again = self.checkpoint.load(self.folder)
        if self.checkpoint.format in NEED_GPU_KERNELS:
            patch(again)
        return again

    def load_a_state_dict(self, model, assign=False):
        source = self.other.load() if self.is_patched else self.other.unpatched()
        if self.is_patched and self.checkpoint.format in ("mxfp4", "ct_int4_and_int8"):
            patch(source)  # Which, like an unpatched model's first call, changes their state dicts.
        model.load_state_dict(source.state_dict(), assign=assign)
        return model

    def assign_a_state_dict(self, model):
        return self.load_a_state_dict(model, assign=True)

    def add_an_adapter(self, model):
        peft = pytest.importorskip("peft")
        model = peft.get_peft_model(model, peft.LoraConfig(target_modules=["o_proj", "up_proj"]))
        torch.manual_seed(1)
        for name, tensor in model.named_parameters():
            if "lora_" in name:
                tensor.data.copy_(0.15 * torch.randn(tensor.shape))
        return model

    def merge_an_adapter(self, model):
        return self.add_an_adapter(model).merge_and_unload()

    def merge_and_save_a_copy(self, model):
        return self.save_and_reload(self.merge_an_adapter(self.deep_copy(model)))

    def patch_a_part_and_save(self, model):
        if self.is_patched:
            model = self.checkpoint.load()
            patch(model.model)
            logits(model)
        return self.save_and_reload(model)

    def read_a_weight(self, model):
        layer, plain = model.get_submodule(LAYER), nn.Linear(128, 128, bias=False)
        plain.weight.data = F.linear(torch.eye(128, dtype=model.dtype), layer.weight).T
        plain.bias = layer.bias
        model.set_submodule(LAYER, plain)
        return model

    def write_a_weight(self, model):
        layer = model.get_submodule(LAYER)
        (layer.scales if self.checkpoint.format in ("gptq", "awq") else layer.weight).data *= -1
        return model


STEPS = [name for name in vars(Steps) if not name.startswith("_")]
# These change no layer's weight, so the model must still run as it did.
KEEP_THE_KERNELS = [*STEPS[: STEPS.index("save_and_reload")], "load_a_state_dict", "assign_a_state_dict"]
# Unpatched, these raise too, mostly because the layers have codes for a weight, or none.
MERGES = ["merge_an_adapter", "merge_and_save_a_copy"]
REFUSED = {
    "fp8": [*MERGES, "read_a_weight", "write_a_weight"],
    "gptq": [*MERGES, "pickle", "read_a_weight", "cast_to_float32_and_back", "cast_to_float16"],
    "awq": [*MERGES, "read_a_weight"],
}


def calls_of(model):
    calls = []
    with observing_calls(
        lambda op, problem, *_: calls.append((op.name, vars(problem.options).get("weight_format")))
    ):
        return logits(model), calls


@pytest.mark.parametrize("step", STEPS)
def test_a_patched_model_behaves_as_the_unpatched_one(checkpoints, step, tmp_path):
    checkpoint = checkpoints[0]
    patched, unpatched = (getattr(Steps(checkpoints, tmp_path, each), step) for each in (True, False))
    model = checkpoint.load()
    patch(model)
    before, calls = calls_of(model)
    assert any(format for _, format in calls) == (checkpoint.format != "plain")

    if step in REFUSED.get(checkpoint.format, ()):
        with pytest.raises((AttributeError, PicklingError, RuntimeError, TypeError, ValueError)):
            patched(model)
        # An adapter whose merge was refused is still in the model.
        reference = checkpoint.unpatched()
        if step == "merge_an_adapter":
            reference = Steps(checkpoints, tmp_path, False).add_an_adapter(reference)
        assert relative_error(logits(model), logits(reference).double()) < TOLERANCE
        return

    found, calls_after = calls_of(patched(model))
    assert relative_error(found, logits(unpatched(checkpoint.unpatched())).double()) < TOLERANCE
    if step in KEEP_THE_KERNELS:
        assert calls_after == calls
    if step in ("cast_to_its_own_type", "move", "deep_copy", "pickle"):
        assert relative_error(found, before.double()) < (0.01 if "cast" in step else 1e-9)
