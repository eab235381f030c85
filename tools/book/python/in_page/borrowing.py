"""Find what a learner's code uses from further up the page, which a kernel would have kept.

Only those statements are run, so a slip left in one exercise can't spoil another.
"""

import ast
import symtable
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_ALWAYS_THERE = {"np", "ba"}


class Names(NamedTuple):
    bound: frozenset[str]
    used: frozenset[str]


def borrowed(code: str, lesson: list[str], earlier: list[str]) -> list[tuple[ast.stmt, str]]:
    """The statements to run first, in order, each with the code that it stands in.

    The lesson's cells lend functions and imports, but no variables: many need data, pandas or
    scikit-learn. The learner's earlier answers lend their variables too.
    """
    offered = [*_steps(lesson, _DEFINITIONS), *_steps(earlier, (*_DEFINITIONS, ast.Assign))]
    own = _names(code)
    wanted, needed = own.used - own.bound - _ALWAYS_THERE, set()
    while wanted:
        lenders = {
            place
            for place, (step, source) in enumerate(offered)
            if _names_in(step).bound & wanted and place not in needed
        }
        needed |= lenders
        wanted = frozenset().union(*(_names_in(offered[place][0]).used for place in lenders))
        wanted -= _ALWAYS_THERE
    return [offered[place] for place in sorted(needed)]


def imported(steps: Iterable[ast.stmt]) -> Iterator[str]:
    """The top-level packages that these statements import, inside functions too."""
    for node in (node for step in steps for node in ast.walk(step)):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


def _steps(sources: list[str], kinds: tuple[type, ...]) -> Iterator[tuple[ast.stmt, str]]:
    for source in sources:
        yield from ((step, source) for step in _parsed(source) if isinstance(step, kinds))


@lru_cache(256)
def _parsed(source: str) -> list[ast.stmt]:
    with suppress(SyntaxError, ValueError):
        compile(source, "", "exec")
        return ast.parse(source).body
    return []


@lru_cache(1024)
def _names_in(step: ast.stmt) -> Names:
    return _names(ast.unparse(step))


def _names(code: str) -> Names:
    """The global names that the code sets, and those that it reads."""
    top = symtable.symtable(code, "", "exec")
    bound = {each.get_name() for each in top.get_symbols() if each.is_local()}
    used, scopes = set(), [top]
    while scopes:
        scope = scopes.pop()
        scopes += scope.get_children()
        used |= {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
    return Names(frozenset(bound), frozenset(used))
