import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn import metrics
from traitlets import Dict

import beyond_accuracy as ba
from beyond_accuracy.widgets._photos import _dozen
from tests import stand_in_test_set as stand_in
from tests.stand_in_test_set import number_of, opened

RUN = ba.recorded()
ROWS = _dozen()[0]
TRUTH = RUN.y_true[ROWS] == 4
CALLS = [True] * 7 + [False] * 5


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return stand_in.write_folder(tmp_path_factory.mktemp("whole"))


@pytest.fixture(autouse=True)
def images_at_hand(folder, monkeypatch):
    monkeypatch.setenv("HAM10000_DIR", str(folder))


def press(element, name):
    element.get_by_role("button", name=name, exact=True).click()


def rows_shown(element):
    sources = element.locator("img").evaluate_all("(all) => all.map((each) => each.src)")
    return [number_of(opened(source)) for source in sources]


def stocked(widget, stock):
    """As `python start.py build` puts it on a page."""
    widget.add_traits(stock=Dict(stock).tag(sync=True))
    return widget


def test_a_learner_calls_the_dozen_and_meets_the_score_again(lab, folder):
    lab.value("None", after=f"import os; os.environ['HAM10000_DIR'] = {str(folder)!r}")
    game = lab.show("game = ba.widgets.YouBeTheModel(); game")
    expect(game).to_contain_text("downloads about 1 MB")
    expect(game.locator("img")).to_have_count(0)
    press(game, "Show the 12 photographs")
    press(game, "Not melanoma")
    press(game, "Back")
    for row, call in zip(ROWS, CALLS, strict=True):
        assert rows_shown(game) == [row]
        press(game, "Melanoma" if call else "Not melanoma")
    for player, calls in enumerate([CALLS, RUN.y_pred[ROWS] == 4]):
        cells = game.locator(".ba-player").nth(player).locator(".ba-big")
        expect(cells).to_have_text(list(map(str, metrics.confusion_matrix(TRUTH, calls).ravel())))
    expect(game).to_contain_text("CC BY-NC 4.0")
    expect(game).to_contain_text("no training in diagnosis")
    lab.wait_until("len(game.calls) == 12")
    score = lab.show("ba.widgets.YourScore('f1')").locator("[data-value=yours]")
    expect(score).to_have_text(f"{metrics.f1_score(TRUTH, CALLS):.1%}")


def test_the_open_album_follows_the_chosen_cell_and_recovers_from_a_failure(lab, folder):
    point_at = "import os; os.environ['HAM10000_DIR'] = {!r}".format
    lab.value("None", after=point_at(str(folder / "unplugged")))
    matrix = lab.show("ba.widgets.PhotoMatrix(ba.recorded())")
    press(matrix, "Show the photographs behind a cell")
    expect(matrix).to_contain_text("Choose a cell that has cases")
    matrix.locator('[data-cell="4,4"]').click()
    expect(matrix).to_contain_text("The lesson goes on without them")
    lab.value("None", after=point_at(str(folder)))
    press(matrix, "Try again")
    expect(matrix.locator("li").first).to_contain_text("Model: mel")
    matrix.locator('[data-cell="4,5"]').click()
    press(matrix, "Next photographs")
    missed = np.flatnonzero((RUN.y_true == 4) & (RUN.y_pred == 5))
    surest = sorted(missed, key=lambda row: -RUN.probabilities[row, 5])
    expect(matrix.locator("li").first).to_contain_text(f"nv {RUN.probabilities[surest[6], 5]:.1%}")
    assert rows_shown(matrix) == surest[6:12]
    press(matrix, "Hide")
    expect(matrix.locator("img")).to_have_count(0)


def test_a_page_built_without_photographs_says_where_to_see_them(embed):
    for widget in (ba.widgets.YouBeTheModel(), ba.widgets.PhotoMatrix(RUN)):
        element = embed(stocked(widget, {}))
        expect(element).to_contain_text("run this lesson's notebook")
        expect(element.locator(".ba-primary")).to_have_count(0)


@pytest.mark.parametrize("metric", ["accuracy", "precision", "recall", "f1"])
def test_without_a_stored_score_the_counts_can_be_typed(embed, metric):
    card = embed(ba.widgets.YourScore(metric))
    score = getattr(metrics, f"{metric}_score")
    cnn = score(TRUTH, RUN.y_pred[ROWS] == 4)
    expect(card.locator("[data-value=cnn]")).to_have_text(f"{cnn:.1%}")
    press(card, "Type my counts")
    card.get_by_label("TP").fill("3")
    card.get_by_label("FP").fill("2")
    yours = score([1] * 4 + [0] * 8, [1, 1, 1, 0, 1, 1, 0, 0, 0, 0, 0, 0])
    expect(card.locator("[data-value=yours]")).to_have_text(f"{yours:.1%}")
    expect(card).to_contain_text("You are ahead of the CNN")


def test_the_photo_widgets_look_designed(looks_designed):
    game, matrix = ba.widgets.YouBeTheModel(), ba.widgets.PhotoMatrix(RUN)
    game.calls = CALLS
    matrix.true_class, matrix.predicted_class = "mel", "nv"
    looks_designed(ba.widgets.YourScore("f1"))
    for widget, stock in ((game, game._stock()), (matrix, {"4,5": matrix._page("4,5")})):
        looks_designed(
            stocked(widget, stock), lambda it: it.locator(".ba-primary").click(), max_height=850
        )


def test_subgroups_part_meet_their_goals_and_open_their_photographs(embed, looks_designed):
    # The model is never wrong on "easy", and so can't lead there; on "moles" it trails.
    is_nv, is_right = RUN.y_true == 5, RUN.y_true == RUN.y_pred
    kinds = np.select([~is_nv, is_right & (RUN.groups % 2 == 0)], ["others", "easy"], "moles")
    widget = ba.widgets.SubgroupExplorer(RUN, {"Kind": kinds}, goals=True)
    stocked(widget, widget._stock())

    def split_and_open(element):
        press(element, "Kind")
        element.locator(".ba-primary").click()
        element.get_by_role("button", name="others").click()

    split_and_open(element := embed(widget))
    parts = [kinds != "", *(kinds == kind for kind in ("easy", "moles", "others"))]
    accuracies = [metrics.accuracy_score(RUN.y_true[rows], RUN.y_pred[rows]) for rows in parts]
    expect(element.locator("[data-value=accuracy]")).to_have_text([f"{a:.0%}" for a in accuracies])
    found = f"{np.sum(is_right & (RUN.y_true == 4))}/{np.sum(RUN.y_true == 4)}"
    expect(element.locator("[data-value=recall]")).to_have_text([found, "0/0", "0/0", found])
    assert [(RUN.y_true[row], is_right[row]) for row in rows_shown(element)] == [(4, False)] * 6
    for name, reached in (("easy", 1), ("moles", 2)):
        element.get_by_role("button", name=name).click()
        expect(element.locator(".ba-goal.ba-reached")).to_have_count(reached)
    expect(element).to_contain_text("recall is undefined")
    looks_designed(widget, split_and_open, max_height=700)
