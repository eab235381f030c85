"""Joins the ES modules in static/ into one script, since a widget travels as one string.

Each module keeps its own scope. These forms are understood, at the start of a line:
`import { a, b as c } from "./x.js";`, `import * as x from "./x.js";`,
`export function …` and `export const …`. There is no file terms.js: that module is made from
_core/terms.py.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from .._core.terms import TERMS

_IMPORT = re.compile(r'^import (?:\* as (\w+)|(\{[^}]*\})) from "\./([\w-]+)\.js";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:function|const) (\w+))", re.MULTILINE)


@cache
def read_static(name: str) -> str:
    return (files("beyond_accuracy.widgets") / "static" / name).read_text(encoding="utf-8")


def style_sheet(*, projected: bool = False) -> str:
    return read_static("style.css") + read_static("projector.css" if projected else "phone.css")


def join_modules(names: Iterable[str]) -> str:
    """A script that defines `modules[name]` for these modules and for all that they import."""
    joined: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in joined:
            source = _terms_module() if name == "terms" else read_static(f"{name}.js")
            for match in _IMPORT.finditer(source):
                add(match[3])
            joined[name] = _in_own_scope(name, source)

    for name in names:
        add(name)
    return '"use strict";\nconst modules = {};\n' + "".join(joined.values())


@cache
def anywidget_module(kind: str) -> str:
    render = f'({{ model, el }}) => modules.view.mount(el, model, modules["{kind}"].draw)'
    return f"{join_modules(['view', kind])}export default {{ render: {render} }};\n"


def _terms_module() -> str:
    return f"export const TERMS = {json.dumps(TERMS, ensure_ascii=False)};\n"


def _in_own_scope(name: str, source: str) -> str:
    exported = ", ".join(match[2] for match in _EXPORT.finditer(source))
    body = _IMPORT.sub(_import_as_constant, _EXPORT.sub(r"\1", source))
    return f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'


def _import_as_constant(match: re.Match[str]) -> str:
    target = match[1] or match[2].replace(" as ", ": ")
    return f'const {target} = modules["{match[3]}"];'
