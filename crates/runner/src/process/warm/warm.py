"""Runs a Python program on many inputs, each in a forked process. `mod.rs` has the protocol."""

import atexit
import gc
import os
import signal
import site
import sys
import time
from types import CodeType, ModuleType

FINISHED, CRASHED, SLOW = range(3)
MOST_OUTPUT = 1 << 20
# Importing these has no effect but to take time, so it is done once.
COMMON = "bisect collections copy dataclasses enum functools heapq itertools math pprint queue re typing"


def load(path: str) -> CodeType:
    with open(path, "rb") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec")
    except (SyntaxError, ValueError):
        return compile("raise SyntaxError", path, "exec")
    for name in set(COMMON.split()).intersection(code.co_names):
        __import__(name)
    return code


def be_the_program(code: CodeType, name: str, seconds: float) -> None:
    status = CRASHED
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = name
        try:
            exec(code, vars(main))  # noqa: S102
        except SystemExit as request:
            # Any other code is an error, even an empty text.
            if request.code is not None and (type(request.code) is not int or request.code):
                raise
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        # The real interpreter flushes its own streams, and then the files that it frees.
        for stream in sys.stdout, sys.__stdout__:
            if stream and not stream.closed:
                stream.flush()
        vars(main).clear()
        status = FINISHED
    finally:
        os._exit(status)


def refill(descriptor: int, data: bytes) -> None:
    os.pwrite(descriptor, data, 0)
    os.ftruncate(descriptor, len(data))
    os.lseek(descriptor, 0, os.SEEK_SET)


def serve(built: str, batch_ms: str, run_ms: str, *served: str) -> None:
    jobs, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    for stream in 0, 1:
        os.dup2(os.open(f"../stream-{stream}", os.O_RDWR | os.O_CREAT), stream)
    site.setquit()
    # The program's other files are there.
    sys.path[0] = built
    sys.argv[1:] = []
    end = time.monotonic() + int(batch_ms) / 1000
    files = os.listdir()
    loaded = ""
    while time.monotonic() < end and (header := jobs.readline()):
        name, size = header.decode().split()
        if name != loaded:
            code, loaded = load(os.path.join(built, name)), name
            # The collector would otherwise copy every page of the parent into each child.
            if hasattr(gc, "freeze"):
                gc.freeze()
        data = jobs.read(int(size))
        refill(0, data)
        refill(1, b"")
        for path in served:
            with open(path, "wb") as file:
                file.write(data)
        child = os.fork()
        if child == 0:
            be_the_program(code, os.path.abspath(name), int(run_ms) / 1000)
        _, status, usage = os.wait4(child, 0)
        output = os.pread(1, min(os.fstat(1).st_size, MOST_OUTPUT), 0)
        is_slow = os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGPROF
        is_cut = len(output) == MOST_OUTPUT
        ending = SLOW if is_slow else CRASHED if status or is_cut else FINISHED
        micros = (usage.ru_utime + usage.ru_stime) * 1e6
        results.write(b"%d %d %d\n%s" % (ending, micros, len(output), output))
        if os.listdir() != files:
            return


serve(*sys.argv[1:])
