"""What a program finds around it: the standard streams, LeetCode's imports, and stand-ins for what a browser lacks."""

import builtins
import contextlib
import importlib
import os
import sys
import threading
import time
from types import ModuleType
from typing import Any, SupportsIndex

LEETCODE_MODULES = (
    *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random", "statistics"),
    *("itertools", "functools", "operator", "io", "sys", "json", "typing"),
)
# A program may close a standard stream, as `open(0).read()` does. Each execution opens them again from these.
STREAM_COPIES = [os.dup(descriptor) for descriptor in range(3)]

set_recursion_limit = sys.setrecursionlimit


def leetcode_names() -> dict[str, Any]:
    """Each module, and all that `import *` would take from it."""
    names: dict[str, Any] = {}
    for module in map(importlib.import_module, LEETCODE_MODULES):
        public = [name for name in vars(module) if not name.startswith("_")]
        for name in getattr(module, "__all__", public):
            names[name] = getattr(module, name)
    names.update({name: sys.modules[name] for name in LEETCODE_MODULES})
    return {**names, "Counter": sys.modules["collections"].Counter}


def read_line(prompt: object = "") -> str:
    """As `input`, but the prompt goes to standard error, and so stays out of the answer."""
    sys.stdout.flush()
    os.write(2, str(prompt).encode())
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.rstrip("\n")


def do_nothing(*_values: object) -> None:
    """Stands in for a function that has no work to do here."""


def install_stand_ins() -> None:
    """Nothing waits, a thread runs to its end as it is started, and the limits on the stack stay ours."""
    vars(time).update(sleep=do_nothing)
    vars(threading).update(stack_size=do_nothing)
    for name, method in {"start": lambda thread: thread.run(), "join": do_nothing}.items():
        setattr(threading.Thread, name, method)
    vars(sys).update(setrecursionlimit=do_nothing)
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(setrlimit=do_nothing, RLIMIT_STACK=3, RLIM_INFINITY=-1)


BUILTINS = {**leetcode_names(), **vars(builtins), "input": read_line, "setrecursionlimit": do_nothing}


class Arguments(list[str]):
    """`sys.argv`, which notes whether the program looked at n."""

    is_read = False

    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        self.is_read = self.is_read or index != 0
        return super().__getitem__(index)


def open_streams() -> dict[str, Any]:
    """Gives `sys` new standard streams, and returns them by name."""
    streams = {}
    for descriptor, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        os.dup2(STREAM_COPIES[descriptor], descriptor)
        stream = open(descriptor, mode, buffering=1, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        streams[name] = streams[f"__{name}__"] = stream
    vars(sys).update(streams)
    return streams


def flush_streams() -> None:
    """Writes out what is still buffered. The program may have replaced or closed the streams."""
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()
