"""Every call, keyword, trait and command that the manual of release 1.0 offers.

People have written notebooks against these. Add to this file; never loosen it to let a change pass.
"""

import hashlib
import importlib
import re
from html import unescape
from pathlib import Path

import ipywidgets
import numpy as np
import pytest

import beyond_accuracy as ba
from tests import stand_in_data

ROOT = Path(__file__).parents[2]
TRUE, PREDICTED = ["nv", "nv", "mel", "mel"], ["nv", "nv", "nv", "mel"]
IS_MEL, SCORES = [False, False, True, True], [0.1, 0.2, 0.4, 0.9]
LESSONS = """00-start-here 01-lazy-model 02-four-outcomes 03-accuracy 04-precision 05-recall 06-f1
07-classification-report 08-averages 09-train-your-cnn 10-thresholds 11-prevalence 12-how-sure
13-fixing-imbalance 14-spot-the-bug 15-your-own-model""".split()  # noqa: SIM905
EXERCISES = """
majority-baseline fewest-found count-outcomes fold-matrix accuracy fool-accuracy precision
false-alarms recall two-denominators f1 recall-needed predicted-classes report-row read-report
weighted-average macro-f1 split-by-lesion best-epoch threshold-for-recall cheapest-threshold
predictive-value screening-day resample-lesions cases-needed gains-and-losses balance-by-hand
bug-swapped bug-names bug-absent bug-sigmoid bug-shuffled bug-batches bug-keras bug-oversampling
bug-auc join-by-id chance-agreement
""".split()  # noqa: SIM905
COUNTS = {"tp": 15, "fp": 5, "fn": 15, "tn": 65}

# A later release may point out more in these tiny inputs.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def test_counts():
    counts = ba.Counts(**COUNTS)
    assert (counts.tp, counts.fp, counts.fn, counts.tn) == (15, 5, 15, 65)
    assert (counts.accuracy, counts.precision, counts.recall, counts.f1) == (0.8, 0.75, 0.5, 0.6)
    assert counts.specificity == 65 / 70


@pytest.mark.parametrize("zero_division", [0, 1, np.nan, "warn"])
def test_report(zero_division):
    report = ba.evaluate(
        y_true=TRUE, y_pred=PREDICTED, class_names=["nv", "mel"], zero_division=zero_division
    )
    assert isinstance(report, ba.Report)
    assert report.matrix.tolist() == [[2, 0], [1, 1]]
    assert (report.class_names, report.accuracy) == (["nv", "mel"], 0.75)
    assert report.counts("mel") == ba.Counts(tp=1, fp=0, fn=1, tn=2)
    assert report.to_dict()["mel"]["recall"] == 0.5
    assert "mel" in repr(report) and "<table" in report._repr_html_()


def test_every_metric_has_a_score_an_interval_and_a_difference():
    report, perfect = ba.evaluate(TRUE, PREDICTED), ba.evaluate(TRUE, TRUE)
    averaged = ("precision", "recall", "f1")
    asked = [("accuracy", None), *((name, "mel") for name in (*averaged, "specificity"))]
    asked += [(f"{a}_{name}", None) for a in ("macro", "weighted", "micro") for name in averaged]
    for metric, of in asked:
        options = {"metric": metric, "of": of, "groups": [0, 1, 2, 2], "seed": 1}
        score = report.score(metric=metric, of=of)
        low, high = report.interval(**options)
        assert low <= score <= high
        low, high = report.difference(other=perfect, **options)
        assert low <= score - 1 <= high


def test_predictions():
    run = ba.Predictions(
        y_true=TRUE, y_pred=None, probabilities=SCORES, class_names=["nv", "mel"], groups=[*"aabc"]
    )
    assert (run.y_true.tolist(), run.y_pred.tolist()) == ([0, 0, 1, 1], [0, 0, 0, 1])
    assert run.probabilities[:, 1].tolist() == SCORES
    assert (run.class_names, list(run.groups)) == (["nv", "mel"], [*"aabc"])
    assert run.unscored_classes == []
    assert run.evaluate(zero_division=0).accuracy == 0.75


def test_recordings_are_the_same():
    seeds = dict.fromkeys(["baseline", "class-weights", "oversampling", "stronger"], 3)
    seeds |= {"without-siblings": 5, "with-siblings": 5}
    digest = hashlib.sha256()
    for name, count in seeds.items():
        for seed in range(count):
            for part in ("validation", "test"):
                run = ba.recorded(name=name, part=part, seed=seed)
                for array in (run.y_true, run.y_pred, run.groups, run.probabilities * 1000):
                    digest.update(array.astype("<i8").tobytes())
    assert digest.hexdigest()[:16] == "bd0235f12e7ba012"


def test_data_and_plots(tmp_path):
    data = ba.ham10000.load(folder=stand_in_data.write_folder(tmp_path), size=8)
    train, _, _ = data.split(seed=0)
    melanomas = train[train.labels == ba.ham10000.CLASS_NAMES.index("mel")]
    assert isinstance(melanomas, ba.ham10000.Dataset)
    assert melanomas.images.shape == (len(melanomas), 8, 8, 3)
    assert len(melanomas.image_ids) == len(melanomas.lesion_ids) == len(melanomas) > 0
    assert ba.ham10000.CLASS_COUNTS["mel"] == 1113
    assert ba.plots.examples(train).axes
    assert ba.plots.training_curves({"loss": [2, 1]}).axes


def test_set_up_and_language(capsys):
    ba.set_language("zh-TW")
    ba.check_setup(tensorflow=False)
    assert "numpy" in capsys.readouterr().out
    assert "召回率" in repr(ba.evaluate(TRUE, PREDICTED))


def test_reading_with_every_keyword(tmp_path):
    mine, truth = tmp_path / "mine.csv", tmp_path / "truth.csv"
    mine.write_text("title\nkey;guess;s\n1;nv;.1\n2;nv;.2\n2;nv;.2\n3;nv;.4\n4;mel;.9\n5;nv;.1\n")
    truth.write_text("key,answer,who\n1,nv,a\n2,nv,a\n3,mel,b\n4,mel,c\n5,,c\n6,nv,d\n")
    run = ba.read_predictions(
        path=mine,
        truth=truth,
        true_column="answer",
        predicted_column="guess",
        probability_columns="s",
        class_names=["nv", "mel"],
        positive="mel",
        id_column="key",
        group_column="who",
        header=(2, 1),
        sheet=None,
        encoding="utf-8",
        separator=(";", ","),
        skip_empty=True,
        skip_unmatched=True,
        skip_repeated=True,
    )
    assert run.evaluate().matrix.tolist() == [[2, 0], [1, 1]]
    assert run.probabilities[:, 1].tolist() == SCORES
    assert len(set(run.groups)) == 3


def test_review(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("y_true,y_pred\nnv,nv\nnv,nv\nmel,nv\n")
    arrays = {"probabilities": SCORES, "class_names": ["nv", "mel"], "groups": [*"aabc"]}
    assert ba.review(y_true=TRUE, y_pred=PREDICTED, **arrays).findings
    for review in (ba.review(path), ba.review(ba.read_predictions(path))):
        finding = next(each for each in review.findings if each.name == "never-predicted")
        assert "mel" in finding.message and finding.lesson in LESSONS
        assert "mel" in review.save(tmp_path / "review.html", overwrite=True).read_text("utf-8")
    with pytest.raises(FileExistsError):
        review.save(tmp_path / "review.html")


def widgets():
    """Each widget with every keyword, and another value for each of its traits."""
    w, run = ba.widgets, ba.recorded()
    report, scored = run.evaluate(), {"y_true": IS_MEL, "scores": SCORES, "positive": "mel"}
    other_counts = dict.fromkeys(COUNTS, 3)
    yield w.TwoModels(), {"picked": 2}
    yield w.LazyModel(rare=10, model="lazy"), {"rare": 50, "model": "coin"}
    yield w.OutcomeSorter(), {"placed": 8}
    yield w.OneVsRest(report=report, positive="mel"), {"positive": "nv"}
    yield w.CountsExplorer(**COUNTS, focus=None), {**other_counts, "focus": "f1"}
    yield w.Denominators(**COUNTS), other_counts
    yield w.F1Map(precision=0.75, recall=0.5, beta=1), {"precision": 1, "recall": 0, "beta": 2}
    yield (
        w.MatrixExplorer(report=report, view="counts"),
        {"view": "errors", "true_class": "mel", "predicted_class": "nv"},
    )
    yield (
        w.AveragesExplorer(matrix=[[1, 2], [3, 4]], class_names=["a", "b"], metric="f1"),
        {"matrix": [[4, 3], [2, 1]], "metric": "recall"},
    )
    yield (
        w.ThresholdExplorer(**scored, threshold=0.5, miss_cost=10),
        {"threshold": 0.25, "miss_cost": 3},
    )
    yield (
        w.PrevalenceExplorer(sensitivity=0.9, specificity=0.8, prevalence=0.1),
        {"sensitivity": 0.5, "specificity": 0.5, "prevalence": 0.25},
    )
    yield w.ReliabilityDiagram(**scored, bins=10), {"bins": 30}
    yield (
        w.SamplingExplorer(report=report, size=200, metric="recall", of=None),
        {"size": 1_000_000, "metric": "f1", "of": "mel", "seed": 4},
    )
    yield (
        w.ModelComparison(
            models={"a": [run], "b": [ba.recorded(seed=1)]}, metric="macro_f1", of=None
        ),
        {"metric": "recall", "of": "nv", "first": "a", "second": "b"},
    )


def test_widgets_and_their_traits():
    for widget, traits in widgets():
        traits["language"] = "zh-TW"
        seen = {}
        widget.observe(lambda change, seen=seen: seen.update({change.name: change.new}), [*traits])
        for name, value in traits.items():
            setattr(widget, name, value)
        assert seen == traits, widget


def test_upload():
    from beyond_accuracy.widgets import Upload

    upload = Upload()
    assert isinstance(upload, ipywidgets.Widget)
    assert upload.review is None and upload.predictions is None


def test_exercises_quizzes_and_the_drill():
    feedback = ba.exercise(name="precision").check(answer=lambda tp, fp, fn, tn: tp / (tp + fn))
    assert feedback.status == "wrong" and "recall" in feedback.message
    for name in EXERCISES:
        exercise = ba.exercise(name)
        assert exercise.check(...).status == "not attempted"
        assert repr(exercise.hint()).startswith("Hint ") and "\n1. " in repr(exercise.hint())
        # The worked solution that a learner is shown must itself be right.
        names = {"np": np, "ba": ba}
        exec(f"{exercise.code('given')}\n{exercise.solution().code}", names)
        assert exercise.solution().code in repr(exercise.solution())
        assert exercise.check(names[exercise._entry["answer"]]).status == "right"
    for widget in [*(ba.quiz(lesson=name) for name in LESSONS[1:]), ba.drill(seed=3)]:
        assert isinstance(widget, ipywidgets.Widget)


def test_a_seed_gives_the_same_worksheets(tmp_path):
    paths = ba.worksheet(folder=tmp_path, seed=4, students=["Student A", "B"], overwrite=False)
    names = {"worksheet.html", "answer-key.html", "worksheet-01-Student-A.html"}
    assert names <= {path.name for path in paths}
    with pytest.raises(FileExistsError):
        ba.worksheet(tmp_path, seed=4)
    ba.worksheet(tmp_path, seed=4, students=20, overwrite=True)
    page = (tmp_path / "worksheet.html").read_text(encoding="utf-8")
    problems = unescape(re.sub("<[^>]*>", " ", "".join(re.findall("<ol>.*?</ol>", page, re.S))))
    numbers = " ".join(re.findall(r"\b\d[\d.]*\d\b", problems))
    assert hashlib.sha256(numbers.encode()).hexdigest()[:16] == "53b501d841675478"


def test_lessons_keep_their_names():
    for language in ("en", "zh-TW"):
        assert {path.stem for path in (ROOT / "notebooks" / language).iterdir()} >= set(LESSONS)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--lang", "zh-TW", "--no-browser"],
        ["build", "--out", "DIR"],
        ["test", "-k", "x"],
        ["test", "--all"],
        ["setup"],
    ],
)
def test_start_takes_its_commands(arguments, monkeypatch):
    class Installing(Exception):
        pass

    def install(*_, **__):
        raise Installing

    start = importlib.import_module("start")
    monkeypatch.setattr(start, "install", install)
    monkeypatch.setattr(start, "run", lambda *arguments: 0)
    with pytest.raises(Installing):
        start.main(arguments)
