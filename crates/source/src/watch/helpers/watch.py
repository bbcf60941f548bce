"""Logs a Python program's search. `log.rs` has the format."""

from __future__ import annotations

import sys

# Importing `typing` would take longer than most runs.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

MAX_EVENTS = 60_000
MAX_BYTES = 300_000
MAX_DEPTH = 3
MAX_ITEMS = 130
MAX_PARAMETERS_WITH_GLOBALS = 3

events = 0
written = 0
is_cut = False
line_of_call = 0


def show(value: Any, depth: int = 0) -> str:
    if isinstance(value, int):
        return str(int(value))
    if isinstance(value, str):
        if len(value) == 1:
            return str(ord(value))
        # Letters alone are the moves so far, which would make every state differ.
        return "[]" if value.isalpha() else str([ord(glyph) for glyph in value[:MAX_ITEMS]])
    if isinstance(value, dict):
        value = value.values()
    elif type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        value = vars(value).values()
    elif not isinstance(value, (list, tuple)) or depth > 0 and is_table(value):
        return "[]"
    if depth > MAX_DEPTH or len(value) > MAX_ITEMS:
        return "[]"
    return "[" + ",".join([show(item, depth + 1) for item in value]) + "]"


def is_table(value: Any) -> bool:
    """Whether a list has three dimensions, as a table of visited states has."""
    rows = value[0] if len(value) > 2 else None
    return isinstance(rows, list) and len(rows) > 2 and isinstance(rows[0], list)


def has_room() -> bool:
    global events, is_cut
    events += 1
    if not is_cut and (events > MAX_EVENTS or written > MAX_BYTES):
        is_cut = True
        sys.stdout.write("@lockstep cut\n")
    return not is_cut


def write(site: int, text: str) -> None:
    global written
    written += len(text) + 16
    sys.stdout.write(f"@lockstep {site} {text}\n")


def note(site: int, value: Any) -> Any:
    if has_room():
        write(site, show(value))
    return value


def each(site: int, values: Iterable[Any]) -> Iterator[Any]:
    return (note(site, value) for value in values)


def at(line: int, value: Any) -> Any:
    global line_of_call
    line_of_call = line
    return value


def calls(site: int) -> Callable[[Any], Any]:
    callers = ["[]"]
    logged: set[str] = set()

    def decorate(function: Any) -> Any:
        code, variables = function.__code__, function.__globals__
        names = code.co_names if code.co_argcount <= MAX_PARAMETERS_WITH_GLOBALS else ()

        def watched(*values: Any, **keywords: Any) -> Any:
            global line_of_call
            own = "[]"
            if has_room():
                shared = [variables[name] for name in names if name in variables]
                own = show([*values, *keywords.values(), *shared])
                text = f"[{line_of_call},{callers[-1]},{own}]"
                if text not in logged:
                    logged.add(text)
                    write(site, text)
            line_of_call = 0
            callers.append(own)
            try:
                return function(*values, **keywords)
            finally:
                callers.pop()

        return watched

    return decorate
