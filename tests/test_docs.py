"""The manual's examples run."""

import os
import re
import shlex
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        code
        for page in PAGES
        for code in re.findall(f"```{language}\n(.*?)```", page.read_text(), re.DOTALL)
    ]


# Calibration has tests of its own, and takes minutes.
COMMANDS = [
    line
    for code in blocks("bash")
    for line in code.splitlines()
    if re.match("sim (?!calibrate)", line)
]


@pytest.mark.parametrize("command", COMMANDS)
def test_commands(sim, command):
    done = sim(*shlex.split(command, comments=True)[1:])
    assert (done.status, bool(done.out)) == (0, True), done.err


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.splitlines()[-1][:30])
def test_python(code):
    names = {}
    exec(code, names)
    assert names["p"].step_ms > names["p"].floor_ms


def test_the_smallest_profile(sim, tmp_path):
    (tmp_path / "p.yaml").write_text(blocks("yaml")[0])
    assert (
        sim("predict", "mlp", "--hardware", tmp_path / "p.yaml", "--json").results[0]["hardware"]
        == "my-gpu"
    )


def test_links_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=os.path.basename)
def test_notebooks(path):
    notebook = nbclient.NotebookClient(nbformat.read(path, as_version=4), timeout=300).execute()
    assert any("image/png" in output.get("data", {}) for output in notebook.cells[-1].outputs)
