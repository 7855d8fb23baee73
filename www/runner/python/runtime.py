"""Runs a student's program. `worker.js` calls `prepare` once, then `start`, `call` and `finish` for each execution.

Requests and replies are the JSON of `src/judge/program/protocol.rs`.
"""

import ast
import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from json import dumps, loads
from types import ModuleType
from typing import Any

import environment
import separate_rows
from failures import describe, note_open_calls
from outline import FILE, callables, loop_returns, parse
from snapshots import Snapshots, to_data, to_text
from watchers import Recorder, StopEarly, Survey, functions_in, label

# Calls of ours that lie beneath the program's, or on top of them while it is recorded.
OWN_DEPTH = 20


def to_returned(value: Any) -> dict[str, object] | None:
    """A `Returned`. A generator is run to its end."""
    if isinstance(value, list):
        # LeetCode takes a board whose rows are still to be generated.
        value = [list(item) if isinstance(item, Iterator) else item for item in value]
    if isinstance(value, Iterator):
        items = list(value)
        return {"text": to_text(items), "data": {"set": to_data(items)}}
    return None if value is None else {"text": to_text(value), "data": to_data(value)}


class Process:
    """One execution of a program, in a module of its own."""

    def __init__(self, source: str, tree: ast.Module, request: dict[str, Any]) -> None:
        self._request = request
        self._watch = request["watch"] or {"kind": None}
        is_separating = self._watch["kind"] == "separate-rows"
        self._code = compile(separate_rows.with_hooks(tree) if is_separating else tree, FILE, "exec")
        self._module = ModuleType("solution" if request["entry"] else "__main__")
        self._names = vars(self._module)
        # `argparse` would refuse an argument that the program does not expect.
        self._arguments = environment.Arguments([FILE, str(request["n"])] if "argv" in source else [FILE])
        self._separator = separate_rows.RowSeparator()
        self._survey: Survey | None = None
        self._recorder: Recorder | None = None
        self._returned: dict[str, object] | None = None
        self._failure: dict[str, object] | None = None
        self._has_ended = False

    @contextmanager
    def _catching(self) -> Iterator[None]:
        try:
            yield
        except (StopEarly, SystemExit) as ending:
            self._has_ended = True
            if isinstance(ending, SystemExit) and isinstance(ending.code, str):
                os.write(2, ending.code.encode())
        except BaseException as error:  # noqa: BLE001
            self._has_ended = True
            self._failure = describe(error)
        environment.flush_streams()

    def _start_watching(self) -> None:
        """Called just before the part that is judged: the script, or the call of the entry."""
        if self._survey:
            self._survey.start_over(self._watch["stopsEarly"])
        budgets = self._request["budgets"]
        for function in functions_in(self._code):
            if label(function) == self._watch.get("function"):
                snapshots = Snapshots(self._module.__name__, budgets["variables"], budgets["value"])
                detail, stops_early = self._watch["detailedEvents"], self._watch["stopsEarly"]
                self._recorder = Recorder(function, snapshots, detail, budgets["events"], stops_early)

    def start(self) -> bool:
        """Runs the program's top level, and the entry at the earlier sizes. Returns whether it can go on."""
        sys.modules[self._module.__name__] = self._module
        sys.argv = self._arguments
        environment.set_recursion_limit(self._request["depth"] + OWN_DEPTH)
        hooks = {separate_rows.HOOK: self._separator.separate, "argv": self._arguments}
        self._names.update(__builtins__=environment.BUILTINS | environment.open_streams() | hooks, __file__=FILE)
        if self._watch["kind"] == "survey":
            budgets = self._request["budgets"]
            self._survey = Survey(self._code, budgets["surveyedCalls"], budgets["surveyedTurns"])
        with self._catching():
            if not self._request["entry"]:
                self._start_watching()
            exec(self._code, self._names)  # noqa: S102
            for n in self._request["earlierSizes"]:
                eval(self._request["entry"], self._names)(n)
        return not self._has_ended

    def call(self) -> None:
        """Calls the entry at the size that is judged."""
        with self._catching():
            self._start_watching()
            self._returned = to_returned(eval(self._request["entry"], self._names)(self._request["n"]))

    def finish(self) -> dict[str, object]:
        """The `Execution`, but for what the terminal knows."""
        for watcher in (self._survey, self._recorder):
            if watcher:
                watcher.stop()
        survey = self._survey.report(self._names) if self._survey else None
        # Files that the program opened on the standard streams write their buffers as they are freed.
        self._names.clear()
        environment.open_streams()
        gc.collect()
        return {
            "returned": self._returned,
            "failure": self._failure,
            "readsArgument": self._arguments.is_read,
            "survey": survey,
            "recording": self._recorder.to_json() if self._recorder else None,
            "sharedRowsLine": self._separator.line,
        }


class Runtime:
    """The program that was prepared last, and its execution."""

    _source: str
    _tree: ast.Module
    _process: Process

    def prepare(self, source: str) -> str:
        """Keeps a program, and returns its `Outline`."""
        try:
            self._source, self._tree = source, parse(source)
            compile(self._tree, FILE, "exec")
        except (SyntaxError, RecursionError, MemoryError, UnicodeError) as error:
            return dumps({"callables": [], "loopReturns": [], "failure": describe(error)})
        outline = {"callables": list(callables(self._tree)), "loopReturns": list(loop_returns(self._tree))}
        return dumps({**outline, "failure": None})

    def start(self, request: str) -> bool:
        """See `Process.start`."""
        self._process = Process(self._source, self._tree, loads(request))
        return self._process.start()

    def call(self) -> None:
        """See `Process.call`."""
        self._process.call()

    def finish(self) -> str:
        """See `Process.finish`."""
        return dumps(self._process.finish())


environment.install_stand_ins()
signal.signal(signal.SIGUSR1, note_open_calls)
# What exists now lasts for good, so the collection after each execution need not go through it.
gc.freeze()

_runtime = Runtime()
prepare, start, call, finish = _runtime.prepare, _runtime.start, _runtime.call, _runtime.finish
