"""Runs a program as `python3` would. `interpreter.ts` undoes all that a run does to the interpreter."""

import atexit
import builtins
import contextlib
import errno
import functools
import importlib
import importlib.util
import io
import json
import linecache
import os
import sys
import threading
import traceback
import types
from pathlib import Path
from typing import IO, Any, NoReturn

NAME = "Main.py"
INPUT = "/tmp/input"
BY_LINE = 1
STREAMS = {1: os.dup(1), 2: os.dup(2)}
# These differ most from an operating system's.
PARTIAL_MODULES = {"os", "resource", "select", "signal", "socket", "threading"}
# Solutions use these, which a student may have installed.
COMMON_PACKAGES = {"networkx", "numba", "numpy", "pandas", "scipy", "sortedcontainers", "sympy"}
real_open = io.open


class Quit(BaseException):
    """Raised by `os._exit`, which flushes nothing."""


class Files:
    """Serves the input under any name that the program reads, and notes what it writes."""

    def __init__(self) -> None:
        self.is_read = False
        self.reads: list[str] = []
        self.written: dict[str, IO[Any]] = {}

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
        file = {"/dev/stdout": 1, "/dev/stderr": 2}.get(file, file)
        if isinstance(file, int):
            return real_open(file, mode, *args, **options)
        name = os.fsdecode(file)
        if "r" not in mode:
            path = Path(f"/tmp/{len(self.written)}")
            path.unlink(missing_ok=True)
            self.written[name] = real_open(str(path), mode, *args, **options)
            return self.written[name]
        if name == "/dev/stdin" or not os.path.isfile(name):
            self.is_read, file = True, INPUT
            self.reads += [] if name == "/dev/stdin" else [name]
        return real_open(file, mode, *args, **options)


def prepare(*names: str) -> None:
    for name in sys.stdlib_module_names.intersection(names) - {"antigravity", "this"}:
        with contextlib.suppress(Exception):
            importlib.import_module(name)


def connect(text: str, is_live: bool) -> int:
    """Gives the program fresh streams, and returns a descriptor that shares its place in the input."""
    os.closerange(max(STREAMS.values()) + 1, 64)
    for number, original in STREAMS.items():
        os.dup2(original, number)
    Path(INPUT).write_text(text)
    descriptor = os.open(INPUT, os.O_RDONLY)
    probe = os.dup(descriptor)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        buffering = BY_LINE if number and is_live else -1
        stream = real_open(number, "w" if number else "r", buffering, "utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    return probe


def lack_behind(error: BaseException) -> dict[str, str] | None:
    """What the page lacks, if that is why `error` was raised."""
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return {"kind": "stack"}
    if isinstance(error, ModuleNotFoundError):
        # No machine has a misspelt module, so that is the program's fault.
        name = error.name or ""
        exists = name in sys.stdlib_module_names or name in COMMON_PACKAGES
        return {"kind": "feature", "name": name} if exists else None
    if isinstance(error, AttributeError) and isinstance(error.obj, types.ModuleType):
        name = error.obj.__name__
        return {"kind": "feature", "name": f"{name}.{error.name}"} if name in PARTIAL_MODULES else None
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.ENODEV):
        return {"kind": "feature", "name": str(error)}
    return None


def execute(code: types.CodeType, files: Files) -> dict[str, object]:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = NAME
    result: dict[str, object] = {"ending": "finished"}
    try:
        exec(code, vars(module))  # noqa: S102 - running it is the point
    except Quit as end:
        return {"ending": "crashed" if end.args[0] else "finished"}
    except SystemExit as end:
        if isinstance(end.code, str):
            os.write(STREAMS[2], end.code.encode())
        is_zero = end.code is None or isinstance(end.code, int) and end.code % 256 == 0
        result["ending"] = "finished" if is_zero else "crashed"
    except BaseException as error:  # noqa: BLE001 - any exception is the program's
        frames = error.__traceback__ and error.__traceback__.tb_next
        said = traceback.format_exception(type(error), error, frames, limit=-20)
        os.write(STREAMS[2], "".join(said).encode())
        result["ending"] = "outOfMemory" if isinstance(error, MemoryError) else "crashed"
        result["lacks"] = lack_behind(error)
    atexit._run_exitfuncs()
    own = [value for value in vars(module).values() if isinstance(value, io.IOBase)]
    for stream in (sys.stdout, sys.__stdout__, sys.stderr, *own, *files.written.values()):
        with contextlib.suppress(ValueError, OSError, AttributeError):
            stream.flush()  # type: ignore[union-attr]
    return result


def run(source: str, text: str, is_live: bool) -> str:
    """How the program ended on `text`, as JSON."""
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    try:
        code = compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        os.write(STREAMS[2], "".join(traceback.format_exception_only(error)).encode())
        return json.dumps({"ending": "notCompiled"})
    files, probe, encode = Files(), connect(text, is_live), json.dumps
    if "random" in sys.modules:
        sys.modules["random"].seed()
    vars(builtins)["open"] = vars(io)["open"] = files.open
    result = execute(code, files)
    for stream in files.written.values():
        with real_open(stream.name, "rb") as written:
            os.write(STREAMS[1], written.read())
    is_unread = not files.is_read and os.lseek(probe, 0, os.SEEK_CUR) == 0
    return encode(result | {"isUnread": is_unread, "reads": files.reads, "writes": [*files.written]})


def quit_now(status: int) -> NoReturn:
    raise Quit(status)


def without_accelerator(name: str) -> types.ModuleType:
    """A module in pure Python. Calls through C take the browser's stack, which is shallow."""
    spec, accelerator = importlib.util.find_spec(name), sys.modules[f"_{name}"]
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules[f"_{name}"] = types.ModuleType("empty")
    spec.loader.exec_module(module)
    sys.modules[f"_{name}"] = accelerator
    return module


resource = sys.modules["resource"] = types.ModuleType("resource")
sys.argv = [NAME]
# Programs start a thread, or raise a limit, only to get a deep stack. There are neither here.
for patched, name, stand_in in [
    (threading.Thread, "start", lambda thread: thread.run()),
    (threading.Thread, "join", lambda *_: None),
    (threading, "stack_size", lambda *_: 0),
    (resource, "RLIM_INFINITY", -1),
    (resource, "RLIMIT_STACK", 3),
    (resource, "RLIMIT_AS", 9),
    (resource, "getrlimit", lambda _: (-1, -1)),
    (resource, "setrlimit", lambda *_: None),
    (os, "_exit", quit_now),
    (functools, "_lru_cache_wrapper", vars(without_accelerator("functools"))["_lru_cache_wrapper"]),
]:
    setattr(patched, name, stand_in)
