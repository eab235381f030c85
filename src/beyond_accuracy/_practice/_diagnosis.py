"""Say why an answer is wrong: by the exercise's known mistakes, else by slips common to all."""

import math
from itertools import zip_longest
from typing import Any

from .._language import localized
from ._content import Entry, text
from ._key import Case, Key
from ._trial import Trial
from ._values import leaves, same, scaled, shortened, shown


def diagnose(key: Key, cases: list[Case], trials: list[Trial]) -> str | None:
    """Name the mistake behind trials of which at least one failed, if it has a name."""
    failures = [(c, t) for c, t in zip(cases, trials, strict=True) if not key.accepts(c, t)]
    case, trial = failures[0]
    if key.is_open:
        return _no_value(case, trial) or key.broken_rule(case, trial) or _shape_wanted(key, case)
    for mistake in key.mistakes:
        if _explains(mistake, key, cases, trials):
            return text(mistake)
    return (
        _no_value(case, trial)
        or _wrong_type(trial.value, case.expected)
        or _wrong_shape(key, case, trial)
        or _ignores_input(cases, trials)
        or _near_miss([(t.value, c.expected) for c, t in failures if not _divided_by_zero(t)])
        or (_zero_division_advice() if _divided_by_zero(trial) else None)
    )


def _explains(mistake: Entry, key: Key, cases: list[Case], trials: list[Trial]) -> bool:
    """A mistake explains an answer that goes wrong as it does, however each treats 0/0."""
    mistaken = key.trials(key.wrong_answer(mistake), cases)
    comparable = [
        (case, ours, theirs)
        for case, ours, theirs in zip(cases, mistaken, trials, strict=True)
        if not (_divided_by_zero(ours) or _divided_by_zero(theirs))
    ]
    return any(not key.accepts(case, theirs) for case, _, theirs in comparable) and all(
        same(theirs.value, ours.value) or (case.is_undefined and key.accepts(case, theirs))
        for case, ours, theirs in comparable
    )


def _divided_by_zero(trial: Trial) -> bool:
    return isinstance(trial.error, ZeroDivisionError) or any(
        isinstance(leaf, float) and not math.isfinite(leaf) for leaf in leaves(trial.value)
    )


def _zero_division_advice() -> str:
    return localized(
        "That is a division by zero: on this input the denominator is 0. Test for that with `if` "
        "before you divide, and use the value that the task asks for.",
        "這是除以零：在這組輸入下，分母是 0。請在相除之前先用 `if` 檢查，並改用題目指定的值。",
    )


def _no_value(case: Case, trial: Trial) -> str | None:
    if trial.error is not None:
        return _raised(trial)
    if trial.value is not None or not case.arguments:
        return None
    if trial.printed:
        return localized(
            "Your function prints its result instead of returning it. `print` shows a value to "
            "you; `return` hands it to the code that called. Use `return`.",
            "你的函式把結果印出來，卻沒有回傳。`print` 只是顯示給人看，"
            "`return` 才會把值交給呼叫它的程式。請改用 `return`。",
        )
    return localized(
        "Your function returned `None`. Make sure that every path through it ends in `return`.",
        "你的函式回傳了 `None`。請確認每一種情況最後都有 `return`。",
    )


def _raised(trial: Trial) -> str:
    error = shortened(f"{type(trial.error).__name__}: {trial.error}", 240).replace("`", "'")
    lines = [localized(f"Your code raised `{error}`.", f"你的程式碼引發了 `{error}`。")]
    if trial.line:
        number, code = trial.line
        place = localized(f"Look at line {number}", f"請看第 {number} 行")
        lines.append(place + (localized(f": `{code}`", f"：`{code}`") if code else ""))
    if isinstance(trial.error, ZeroDivisionError):
        lines.append(_zero_division_advice())
    if "truth value of an array" in error:
        advice = localized(
            "`and`, `not` and `if` take one value, not a whole array. On arrays use `&` and `~`, "
            "with each comparison in parentheses: `(a == 1) & (b == 1)`.",
            "`and`、`not` 和 `if` 一次只能處理一個值，不能處理整個陣列。陣列請用 `&` 和 `~`，"
            "而且每個比較都要加上括號：`(a == 1) & (b == 1)`。",
        )
        lines.append(advice)
    return "\n".join(lines)


def _wrong_type(actual: Any, expected: Any) -> str | None:
    words = [leaf for leaf in leaves(actual) if isinstance(leaf, str)]
    if not words or any(isinstance(leaf, str) for leaf in leaves(expected)):
        return None
    if words[0].strip().endswith("%"):
        return _percentage()
    return localized(
        f"`{shown(words[0])}` is text, and a number is wanted. Leave out quotes and formatting.",
        f"`{shown(words[0])}` 是文字，但這裡要的是數字。請去掉引號或字串格式。",
    )


def _outline(value: Any) -> Any:
    return [_outline(part) for part in value] if isinstance(value, list) else type(value)


def _wrong_shape(key: Key, case: Case, trial: Trial) -> str | None:
    return _shape_wanted(key, case) if _outline(trial.value) != _outline(case.expected) else None


def _shape_wanted(key: Key, case: Case) -> str:
    expected = case.expected
    if key.fields:
        names = ", ".join(key.fields)
        wanted = localized(f"a value for each of `{names}`", f"`{names}` 各一個值")
    elif isinstance(expected, list) and isinstance(expected[0], list):
        size = f"{len(expected)} × {len(expected[0])}"
        wanted = localized(f"a {size} table of numbers", f"一個 {size} 的數字表格")
    elif isinstance(expected, list):
        wanted = localized(f"a flat list of {len(expected)} values", f"一排共 {len(expected)} 個值")
    elif isinstance(expected, str):
        wanted = localized("one name, in quotes", "一個加上引號的名稱")
    else:
        wanted = localized("a single number", "單一個數字")
    return localized(
        f"Your answer has a different form from the one wanted, which is {wanted}.",
        f"答案的形式不對。這裡要的是：{wanted}。",
    )


def _ignores_input(cases: list[Case], trials: list[Trial]) -> str | None:
    if len(cases) < 3 or not all(same(trial.value, trials[0].value) for trial in trials):
        return None
    return localized(
        "Your function gives the same result for every input. Compute it from the parameters, "
        "not from fixed numbers or from variables elsewhere in the notebook.",
        "不論輸入什麼，你的函式都得到相同的結果。請用參數來計算，"
        "不要用固定的數字或筆記本裡的其他變數。",
    )


def _near_miss(pairs: list[tuple[Any, Any]]) -> str | None:
    if not pairs:
        return None
    if all(same(scaled(actual, 0.01), expected) for actual, expected in pairs):
        return _percentage()
    if all(_is_rounded_to_one_decimal(actual, expected) for actual, expected in pairs):
        return localized(
            "That may be right, but it is rounded too far to tell. Keep at least two decimals.",
            "方向可能是對的，但位數太少，無法判斷。請至少保留兩位小數。",
        )
    return None


def _is_rounded_to_one_decimal(actual: Any, expected: Any) -> bool:
    return all(
        same(theirs, ours) or (isinstance(ours, float) and theirs == round(ours, 1))
        for theirs, ours in zip_longest(leaves(actual), leaves(expected))
    )


def _percentage() -> str:
    return localized(
        "That is a percentage, and a fraction between 0 and 1 is wanted, as scikit-learn gives "
        "it: 0.25 for 25%. Leave out the × 100.",
        "你給的是百分比，但這裡要的是 0 到 1 之間的比例，和 scikit-learn 一樣："
        "25% 請寫成 0.25，不必乘以 100。",
    )
