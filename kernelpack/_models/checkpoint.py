"""Finds and reads the files that describe a checkpoint. None of them holds code or weights."""

import math
import re
import warnings
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from kernelpack._core.json_file import read_json_object
from kernelpack._core.paths import data_folder, user_path

MAX_COUNT = 4096  # Of layers, experts or heads.
_COUNT_KEY = re.compile(
    r"(\w+_)?((n|num)_(\w+_)?(layers?|blocks|experts?|heads?)|depths?)|\w+_layers|first_k_dense_replace"
    r"|num_experts_per_tok"
)
_MAX_WIDTH = 2**20
_WIDTH_KEY = re.compile(r"\w*(hidden_size|intermediate_size|_dim|_rank)|n_embd|n_inner|d_model|d_ff")
_MAX_LIST_BYTES = 256 * 2**20  # For files that may name every matrix of every expert.
_INDEX, _WEIGHTS = "model.safetensors.index.json", "model.safetensors"
_COMMON_KEYS = ("model_type", "text_config", "quantization_config", "dtype", "torch_dtype")


class _NotOnHub(ValueError):
    """A repository lacks a file."""


@dataclass(frozen=True)
class Checkpoint:
    path: Path  # Of its config.
    fields: dict[str, Any]
    hub_name: str | None = None

    def __post_init__(self) -> None:
        self.check(_COMMON_KEYS)

    def check(self, known_keys: Collection[str]) -> None:
        try:
            refuse_misspelled(self.text_fields, known_keys)
            _require_modest_sizes(self.fields)
        except ValueError as error:
            raise ValueError(f"{self.path}: {error}") from None

    @property
    def text_fields(self) -> dict[str, Any]:
        """Without nulls, and with those of a multimodal model's nested language model on top."""
        nested = self.fields.get("text_config")
        levels = (self.fields, nested if isinstance(nested, dict) else {})
        return {key: value for level in levels for key, value in level.items() if value is not None}

    @property
    def names_a_family(self) -> bool:
        """A config written by hand may hold sizes alone."""
        return bool(self.text_fields.keys() & {"model_type", "architectures"})

    @property
    def dtype(self) -> object:
        return self.text_fields.get("dtype", self.text_fields.get("torch_dtype"))

    def side_file(self, name: str) -> dict[str, Any] | None:
        """A JSON file beside config.json. A config of another name has no folder of its own."""
        path = self.path.with_name(name)
        if self.hub_name:
            with suppress(_NotOnHub):
                _download(self.hub_name, name)
        # A link that leads nowhere is an error, and not a file that is absent.
        is_present = self.path.name == "config.json" and (path.exists() or path.is_symlink())
        return read_json_object(path, _MAX_LIST_BYTES) if is_present else None

    def tensor_names(self) -> set[str]:
        """Empty if the checkpoint has no safetensors index, and no single file whose header lists them."""
        if (index := self.side_file(_INDEX)) is not None:
            if not isinstance(index.get("weight_map"), dict):
                raise ValueError(f"{self.path.with_name(_INDEX)} lacks weight_map")
            return set(index["weight_map"])
        path = self.path.with_name(_WEIGHTS)
        if self.path.name != "config.json" or not path.is_file():
            return set()
        try:
            with safe_open(path, "numpy") as file:
                return set(file.keys())
        except SafetensorError as error:  # A clone without Git LFS has a few lines of text in its place.
            warnings.warn(f"{path} is unreadable ({error}), so the config alone gives formats", stacklevel=2)
            return set()


def presets() -> dict[str, Path]:
    return {path.stem: path for path in sorted((data_folder("configs") / "models").glob("*.json"))}


def find_checkpoint(model: str | Path) -> Checkpoint:
    """`model` is a preset, a Hugging Face name, a config.json or its folder."""
    given = user_path(model)
    local = given / "config.json" if given.is_dir() else given
    if local.is_file():
        return Checkpoint(local, read_json_object(local))
    for name, path in presets().items():
        fields = read_json_object(path)
        if str(model).lower() in (name.lower(), fields.get("_name_or_path", name).lower()):
            return Checkpoint(path, fields)
    if given.is_dir():
        raise ValueError(f"the folder {given} has no config.json")
    if isinstance(model, str) and re.fullmatch(r"\w[\w.-]*/[\w.-]+", model) and given.suffix != ".json":
        fetched = _download(model, "config.json")
        return Checkpoint(fetched, read_json_object(fetched), model)
    raise ValueError(
        f"model is {str(model)!r}; it must be a config.json or its folder, a Hugging Face name "
        f"(owner/model), or one of {', '.join(presets())}"
    )


def _download(name: str, file_name: str) -> Path:
    try:
        from huggingface_hub import errors, hf_hub_download
    except ImportError:
        raise ValueError(f"to look up {name}, install huggingface_hub; or give its config.json") from None
    try:
        return Path(hf_hub_download(name, file_name))
    except Exception as error:  # The hub raises errors of its own, and those of its HTTP library.
        kind = _NotOnHub if isinstance(error, errors.EntryNotFoundError) else ValueError
        raise kind(
            f"{name} is no local path, and its {file_name} cannot be fetched: {one_line(error)}"
        ) from None


def refuse_misspelled(fields: Mapping[str, Any], known: Collection[str]) -> None:
    """Such a key would be passed over, and a default used in its place."""
    spelled = {_letters(key): key for key in known}
    for key in fields:
        if key not in known and (meant := spelled.get(_letters(key), key)) not in fields:
            raise ValueError(f"the key {key!r} must be spelled {meant}")


def _letters(key: str) -> str:
    return re.sub(r"\W|(?<=.)_", "", key.lower())


def one_line(error: BaseException) -> str:
    return " ".join(str(error).split())[:300] or type(error).__name__


def _require_modest_sizes(fields: Mapping[str, Any]) -> None:
    """Before the model is built, which with a huge size would fill the memory or never end."""
    for key, value in fields.items():
        if isinstance(value, dict) and not key.endswith(("quantization_config", "compression_config")):
            _require_modest_sizes(value)
        most = (
            MAX_COUNT if _COUNT_KEY.fullmatch(key) else _MAX_WIDTH if _WIDTH_KEY.fullmatch(key) else math.inf
        )
        sizes = value if isinstance(value, list) else [value]
        if any(isinstance(size, int | float) and size > most for size in sizes):
            raise ValueError(f"{key} is {value!r:.40}; it must be at most {most}")
