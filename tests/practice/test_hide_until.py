"""What `ba.hide_until` does to a cell's output, in a real kernel."""

import pytest
from bs4 import BeautifulSoup
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

import beyond_accuracy as ba

WAIT = 'ba.hide_until("melanomas-found")\n'
CELLS = {
    "start": "import sys, matplotlib.pyplot as plt, pandas as pd, beyond_accuracy as ba",
    "mixed": WAIT
    + "print('<b>one</b>'); display('two'); print('three'); pd.DataFrame({'four': [4]})",
    "figure": WAIT + "plt.plot([1, 2]);",
    "silent": WAIT + "quiet = 1",
    "failing": WAIT + "print('so far'); print('careful', file=sys.stderr); 1 / 0",
    "next": "print('plain', quiet); 2 + 2",
    "merged": WAIT + 'print("first")\nba.hide_until("hill-speed")\nprint("second")',
    "after merged": "print('plain')",
    "answered": 'ba.guess("melanomas-found").answer = 10\n' + WAIT + "print('found 43')",
}


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learner")
    notebook = new_notebook(cells=[new_code_cell(code) for code in CELLS.values()])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BEYOND_ACCURACY_FOLDER", str(folder))
        patch.delenv("MPLBACKEND", raising=False)
        NotebookClient(notebook, allow_errors=True, startup_timeout=180).execute(cwd=folder)
    return {name: cell.outputs for name, cell in zip(CELLS, notebook.cells, strict=True)}


def closed_fold(outputs):
    (html,) = [output.data["text/html"] for output in outputs if "data" in output]
    (fold,) = BeautifulSoup(html, "html.parser").children
    assert fold.name == "details" and not fold.has_attr("open")
    fold.summary.decompose()
    return fold


def test_all_that_a_cell_shows_goes_into_one_fold_in_order_and_text_stays_text(shown):
    assert len(shown["mixed"]) == 1
    words = closed_fold(shown["mixed"]).get_text(" ").split()
    assert words == ["<b>one</b>", "'two'", "three", "four", "0", "4"]
    assert closed_fold(shown["figure"]).img["src"].startswith("data:image/png;base64,iVBOR")
    assert shown["silent"] == []


def test_no_error_or_warning_is_hidden_and_the_next_cell_shows_as_usual(shown):
    assert closed_fold(shown["failing"]).get_text() == "so far\n"
    seen = [output.get("ename") or output.get("text") for output in shown["failing"]]
    assert {"ZeroDivisionError", "careful\n"} <= set(seen)
    printed, value = shown["next"]
    assert (printed.text, value.output_type) == ("plain 1\n", "execute_result")


def test_two_cells_merged_into_one_keep_a_fold_each_and_later_cells_still_print(shown):
    folds = [closed_fold([output]) for output in shown["merged"]]
    assert [(*fold["class"], fold.get_text()) for fold in folds] == [
        ("answers-melanomas-found", "first\n"),
        ("answers-hill-speed", "second\n"),
    ]
    assert [output.text for output in shown["after merged"]] == ["plain\n"]


def test_nothing_is_folded_once_the_guess_is_made(shown):
    assert [output.text for output in shown["answered"]] == ["found 43\n"]


def test_a_script_prints_as_usual_and_a_wrong_name_is_refused(capsys):
    ba.hide_until("melanomas-found")
    print("found 43")
    assert capsys.readouterr().out == "found 43\n"
    with pytest.raises(ValueError, match="no guess called 'melanoma-found'"):
        ba.hide_until("melanoma-found")
