"""A problem to do by hand: blanks to fill in, or options to choose from."""

from dataclasses import dataclass, field
from itertools import combinations

from .._core.language import current_language, localized, speaking
from .._lessons import Entry
from .diagnosis import above_one, rounded_too_far
from .feedback import Status
from .key import Mistake
from .typed import typed_number
from .values import same

Table = list[list[str]]  # the first row and the first column are headers
APART = 0.012  # two values this far apart stay apart when rounded to two decimals


@dataclass(frozen=True)
class Blank:
    label: str
    topic: str  # what it asks, whatever the numbers
    lesson: str
    expected: float
    steps: str
    mistakes: list[tuple[float, Mistake]]  # what each that can be made on paper gives here

    @property
    def is_count(self) -> bool:
        return self.expected > 1

    @property
    def working(self) -> str:
        return f"{self.steps} = {self.written(self.expected)}"

    def written(self, value: float) -> str:
        return f"{value:.10g}" if self.is_count else f"{value:.3f}"

    def tells_mistakes_apart(self) -> bool:
        values = [self.expected, *(value for value, _ in self.mistakes)]
        return all(abs(a - b) > APART for a, b in combinations(values, 2))

    def mark(self, typed: str) -> tuple[Status, str]:
        if not typed.strip():
            return "not attempted", localized("Not attempted yet.", "尚未作答。")
        if mistake := self.mistake_in(typed):
            return "wrong", mistake.message
        return "right", localized("Right.", "答對了。")

    def mistake_in(self, typed: str) -> Mistake | None:
        # Among whole numbers, the comma of 1,980 is no decimal comma.
        value = typed_number(typed, thousands=self.is_count)
        if value is None:
            advice = localized("Type a number, such as 0.67.", "請輸入數字，例如 0.67。")
            return Mistake("unreadable", advice)
        if same(value, self.expected):
            return None
        known = (mistake for wrong, mistake in self.mistakes if same(value, wrong))
        return next(known, None) or self._slip(value)

    def _slip(self, value: float) -> Mistake:
        if self.is_count:
            advice = localized(
                "Not yet. Write out each step, and check it against the question.",
                "還不對。請把每一步寫出來，再和題目對照。",
            )
            return Mistake("other", advice)
        if same(value / 100, self.expected):
            advice = localized(
                "If you mean a percentage, add the % sign. Or write a decimal: 0.25 for 25%.",
                "如果你寫的是百分比，請加上 % 符號；也可以寫成小數，例如 25% 寫成 0.25。",
            )
            return Mistake("percentage", advice)
        if value == round(self.expected, 1):
            return rounded_too_far()
        advice = localized(
            "Not yet. Write down the numerator and the denominator, then divide.",
            "還不對。請先寫下分子和分母，再相除。",
        )
        return above_one() if value > 1 else Mistake("other", advice)


@dataclass(frozen=True)
class Problem:
    story: str
    request: str = ""  # asks for all the blanks; a question bank asks for one at a time
    tables: list[Table] = field(default_factory=list)
    blanks: list[Blank] = field(default_factory=list)
    options: list[Entry] = field(default_factory=list)
    language: str = field(default_factory=current_language)

    @property
    def text(self) -> str:
        return (" " if self.language == "en" else "").join([self.story, self.request]).strip()

    def to_state(self) -> Entry:
        blanks = [{"label": blank.label, "working": blank.working} for blank in self.blanks]
        return {"text": self.text, "tables": self.tables, "blanks": blanks, "options": self.options}

    def mark(self, typed: list[str]) -> list[dict[str, str]]:
        with speaking(self.language):
            return [
                dict(zip(("typed", "status", "message"), (words, *blank.mark(words)), strict=True))
                for blank, words in zip(self.blanks, typed, strict=True)
            ]
