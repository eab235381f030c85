import re

import pytest
from bs4 import BeautifulSoup

import beyond_accuracy as ba


def sheets(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser").select("section")


def test_a_seed_gives_the_same_sheet_again_and_another_seed_a_new_one(tmp_path):
    first, again, other = (
        [sheets(path)[0].ol for path in ba.worksheet(tmp_path / name, seed=seed)]
        for name, seed in (("a", 3), ("b", 3), ("c", 4))
    )
    assert first == again
    assert first[0] != other[0]


def test_each_student_has_a_different_sheet_and_a_key_that_answers_it(tmp_path):
    together, key, *own = ba.worksheet(tmp_path, students=4)
    assert [sheets(path)[0] for path in own] == sheets(together)
    assert len({sheet.ol.get_text() for sheet in sheets(together)}) == 4
    for sheet, answers in zip(sheets(together), sheets(key), strict=True):
        report = sheet.select("li")[2]
        assert len(report.select(".gap")) == 3
        first = sheet.li
        if first.table:
            tn, fp, fn, tp = (int(cell.text) for cell in first.select("td"))
            alarms = tp + fp
        else:
            *_, alarms, tp = map(int, re.findall(r"\d+", first.p.text))
        assert re.search(rf"Precision = [^✗]* = {tp / alarms:.3f}", answers.li.get_text())


def test_names_stay_text_and_files_stay_in_the_folder(tmp_path):
    names = ["<b>A</b> & 'B'", "../../C", "學生甲", "學生甲", "x" * 300]
    together, key, *own = ba.worksheet(tmp_path / "out", students=names)
    assert {*tmp_path.rglob("*.html")} == {together, key, *own} == {*(tmp_path / "out").iterdir()}
    assert len(set(own)) == 5
    for path in (together, key):
        assert [sheet.select_one("header .line").text for sheet in sheets(path)] == names


def test_nothing_is_overwritten_unless_asked(tmp_path):
    key = tmp_path / "answer-key.html"
    key.write_text("my notes")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        ba.worksheet(tmp_path)
    assert (list(tmp_path.iterdir()), key.read_text()) == ([key], "my notes")
    ba.worksheet(tmp_path, overwrite=True)
    assert len(sheets(key)) == 1


def test_the_chinese_sheet_is_chinese(tmp_path):
    ba.set_language("zh-TW")
    for path in ba.worksheet(tmp_path):
        words = set(re.findall("[A-Za-z]{4,}", sheets(path)[0].get_text(" ")))
        assert words <= {"Beyond", "Accuracy", "Macro", "Micro"}


@pytest.mark.parametrize("students", ["one name", [], 0, -1, 10**9, 2.5])
def test_bad_students_are_refused(tmp_path, students):
    with pytest.raises(ValueError, match="students must be a list of names"):
        ba.worksheet(tmp_path, students=students)
