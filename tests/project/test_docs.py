"""The manual's examples run as they are printed, and its links lead somewhere."""

import re
from pathlib import Path

import pytest
import torch

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])

# These pages pick their device. The others' examples need a model or several GPUs, or have their own tests.
SELF_CONTAINED = [page for page in PAGES if 'if torch.cuda.is_available() else "cpu"' in page.read_text()]


@pytest.mark.parametrize("page", SELF_CONTAINED, ids=lambda page: page.name)
def test_examples_run(device, monkeypatch, page):
    if device == "cpu":
        monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    text, variables = page.read_text(), {}
    examples = list(re.finditer(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    assert examples
    for example in examples:
        # So that a traceback names the page's line.
        lines_before = "\n" * text.count("\n", 0, example.start(1))
        exec(compile(lines_before + example[1], page, "exec"), variables)
    results = [value for value in variables.values() if isinstance(value, torch.Tensor)]
    assert results
    assert all(result.float().isfinite().all() for result in results)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), f"{path} does not exist"
        assert not anchor or anchor in anchors(target), f"{target.name} has no heading for #{anchor}"
