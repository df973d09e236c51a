"""The example notebook runs in a real Jupyter kernel, and what its text says is true."""

import re

import nbformat
from nbclient import NotebookClient

from tests.support.programs import ROOT

NOTEBOOK = ROOT / "examples/bots.ipynb"
CLAIMS = """
assert report.margin.low > 0
assert mean[0] < 0 < mean[4]
assert set(np.argsort(weights)[-2:]) == {3, 4} and abs(weights).argmin() == 0
assert ranking.reports["learned", "greedy"].margin.low > 3
assert list(ranking.ratings) == ["learned", "flexible", "greedy"]
assert draws["greedy"] > draws["learned"]
"""


def outputs(notebook):
    """For each cell of code, the kinds of thing that it shows."""
    cells = (cell for cell in notebook.cells if cell.cell_type == "code")
    return [
        {kind for each in cell.outputs for kind in each.get("data") or [each.get("name")]}
        - {"stderr"}
        for cell in cells
    ]


def test_it_runs_and_its_bot_learns(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    for folder in ("IPYTHONDIR", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(folder, str(tmp_path))
    notebook = nbformat.read(NOTEBOOK, 4)
    stored = outputs(notebook)
    notebook.cells.append(nbformat.v4.new_code_cell(CLAIMS))
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    assert outputs(notebook)[:-1] == stored
    assert {"image/svg+xml", "image/png", "text/html"} <= set().union(*stored)


def test_it_is_stored_with_no_warning_and_no_path():
    text = NOTEBOOK.read_text("utf-8")
    assert re.findall(r'"stderr"|site-packages|[\s"\'](?:/\w+/|[A-Z]:\\\\)', text) == []
