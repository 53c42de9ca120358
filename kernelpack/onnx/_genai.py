"""The genai_config.json of a folder that onnxruntime-genai runs."""

import json
from collections.abc import Container
from pathlib import Path, PurePath
from typing import Any

from onnx import TensorProto

from kernelpack._core.json_file import read_json_object
from kernelpack.onnx._files import Extent, extent, update_reference

CONFIG_NAME = "genai_config.json"
_SHARED = "shared_initializers"


def _is_shared_entry(entry: object) -> bool:
    return isinstance(entry, dict) and all(isinstance(entry.get(key), str) for key in ("name", "data_file"))


class GenaiConfig:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._root = read_json_object(path)

    @property
    def decoder_file(self) -> PurePath:
        """Within the folder."""
        decoder = self._section("model", "decoder")
        if decoder.get("pipeline"):
            raise ValueError(
                f"{self.path} has a model.decoder.pipeline; only a decoder in one file is deployed"
            )
        name = decoder.get("filename")
        file = PurePath(name if isinstance(name, str) else "")
        if not file.parts or file.is_absolute() or ".." in file.parts:
            raise ValueError(
                f"{self.path}: model.decoder.filename is {name!r}; it must be a file in the folder"
            )
        return file

    def use_library(self, name: str) -> None:
        options = self._section("model", "decoder", "session_options")
        if (other := options.get("custom_ops_library")) and PurePath(str(other)).name != name:
            raise ValueError(f"{self.path} has the custom_ops_library {other!r}; it can name only one")
        options["custom_ops_library"] = name

    def use_cuda(self) -> bool:
        """Whether that changed the provider. A model for another accelerator has that one's layouts."""
        providers = self._section("model", "decoder", "session_options").setdefault("provider_options", [])
        if not isinstance(providers, list) or not all(isinstance(each, dict) for each in providers):
            raise ValueError(
                f"{self.path}: provider_options is {providers!r:.80}; it must be a list of objects"
            )
        names = [name for each in providers for name in each]
        kinds = {name.lower().removesuffix("executionprovider") for name in names}
        if "cuda" in kinds:
            return False
        if kinds - {"cpu"}:
            raise ValueError(
                f"{self.path} is for {' and '.join(names)}; kernelpack needs a model built with -e cuda"
            )
        providers[:] = [{"cuda": {}}]
        return True

    def shared_initializers(self) -> list[tuple[dict[str, Any], Extent]]:
        """Of all models, each with its bytes. The generator loads these once, and binds them by name."""
        entries = []
        for model, section in self._section("model").items():
            listed = section.get(_SHARED, []) if isinstance(section, dict) else []
            if not isinstance(listed, list) or not all(map(_is_shared_entry, listed)):
                raise ValueError(
                    f"{self.path}: model.{model}.{_SHARED} must be a list of objects with name and data_file"
                )
            entries += listed
        return [(entry, self._extent(entry)) for entry in entries]

    def keep_shared_initializers(self, names: Container[str]) -> None:
        """Drops the decoder's entries for tensors that it does not have."""
        decoder = self._section("model", "decoder")
        if _SHARED in decoder:
            decoder[_SHARED] = [entry for entry in decoder[_SHARED] if entry["name"] in names]

    def _extent(self, entry: dict[str, Any]) -> Extent:
        tensor, folder = TensorProto(name=entry["name"]), str(self.path.absolute().parent)
        place = {key: str(entry[key]) for key in ("offset", "length") if key in entry}
        update_reference(tensor, location=entry["data_file"], basepath=folder, **place)
        try:
            return extent(tensor)
        except (FileNotFoundError, ValueError) as error:
            raise ValueError(f"{self.path}: in {_SHARED}, {error}") from None

    def encoded(self) -> bytes:
        return json.dumps(self._root, indent=4, ensure_ascii=False).encode() + b"\n"

    def _section(self, *keys: str) -> dict[str, Any]:
        section = self._root
        for key in keys:
            section = section.setdefault(key, {}) if isinstance(section, dict) else None
        if not isinstance(section, dict):
            raise ValueError(f"{self.path}: {'.'.join(keys)} must be a JSON object")
        return section
