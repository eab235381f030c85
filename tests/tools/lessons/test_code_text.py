import pytest

from tools.lessons import LessonError
from tools.lessons.code_text import code_problems, edition_of

CELL = """\
recall = found / total  # the recall
print(f"found {found} of {total}", "recall")
# zh-TW
# the recall => 也就是召回率
# recall => 召回率
# found {found} of {total} => {total} 個中找到 {found} 個"""


def test_comments_and_strings_are_translated_and_names_are_not():
    assert list(code_problems(CELL)) == []
    assert edition_of(CELL, "en") == CELL.partition("\n# zh-TW")[0]
    assert edition_of(CELL, "zh-TW") == (
        'recall = found / total  # 也就是召回率\nprint(f"{total} 個中找到 {found} 個", "召回率")'
    )


@pytest.mark.parametrize(
    ("cell", "problem"),
    [
        ("x = 1  # the start", "leaves '# the start' in English"),
        ("x = 1  # start here\n# zh-TW\n# start => 開始", "in English"),
        ('print(f"{x} alarms")', "leaves 'alarms' in English"),
        ("x = 1\n# zh-TW\n# gone => 沒了", "translates 'gone'"),
        ('print(f"is {x}")\n# zh-TW\n# is {x} => 是 {y}', "changes more than"),
    ],
)
def test_a_slip_is_named(cell, problem):
    (found,) = code_problems(cell)
    assert problem in found


def test_a_line_that_is_no_pair_is_refused():
    with pytest.raises(LessonError, match="English => 中文"):
        edition_of("x = 1\n# zh-TW\n# start -> 開始", "en")
