import json
import sys

import pytest

from kernelpack._models import needs


@pytest.fixture
def without_transformers(monkeypatch):
    monkeypatch.setattr(needs, "has_transformers", lambda: False)
    monkeypatch.setitem(sys.modules, "kernelpack._models.modules", None)


@pytest.fixture(params=["modules", "keys"])
def either_reader(request):
    if request.param == "keys":
        request.getfixturevalue("without_transformers")
    else:
        pytest.importorskip("transformers")


@pytest.fixture
def saved(tmp_path):
    def save(fields, encoding="utf-8", **beside):
        (tmp_path / "config.json").write_text(json.dumps(fields), encoding)
        for name, content in beside.items():
            (tmp_path / f"{name}.json").write_text(json.dumps(content), encoding)
        return tmp_path

    return save
