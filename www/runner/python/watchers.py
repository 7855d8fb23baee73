"""Watches a running program through `sys.monitoring`, which slows only the code it is set on."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from types import CodeType, FrameType
from typing import Any

from snapshots import Snapshots

monitoring = sys.monitoring
EVENTS = monitoring.events
TOOL = monitoring.DEBUGGER_ID
monitoring.use_tool_id(TOOL, "nqueens")

# The kinds of event in a recording.
ENTER, LINE, EXIT = range(3)
# A script that has no global for n passes it, or a list of that length, to one of its first calls.
FIRST_CALLS = 5


class StopEarly(BaseException):
    """Ends a program once enough of it has been watched."""


def functions_in(code: CodeType) -> Iterator[CodeType]:
    """Every function within some code, however deep."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from functions_in(constant)


def label(code: CodeType) -> str:
    """Names a function in the same way on every run."""
    return f"{code.co_name}:{code.co_firstlineno}"


def callers(frame: FrameType) -> Iterator[FrameType]:
    """The frames that led to this one, the nearest first."""
    while frame.f_back:
        frame = frame.f_back
        yield frame


def integers_in(scope: Mapping[str, Any]) -> list[tuple[str, int]]:
    """The variables that hold a whole number."""
    return [(name, value) for name, value in scope.items() if type(value) is int]


class Watcher:
    """Hands the events of some functions to callbacks, until it is stopped."""

    def __init__(self, functions: list[CodeType], callbacks: dict[int, Callable[..., object]]) -> None:
        self._functions = functions
        for event, callback in callbacks.items():
            monitoring.register_callback(TOOL, event, callback)

    def listen(self, events: int) -> None:
        """From now on, reports only these events."""
        for function in self._functions:
            monitoring.set_local_events(TOOL, function, events)

    def stop(self) -> None:
        """Lets the program run on at full speed."""
        self.listen(EVENTS.NO_EVENTS)


class Survey(Watcher):
    """Counts the program's calls and turns of loops, and how often each function re-enters itself."""

    def __init__(self, program: CodeType, max_calls: int, max_turns: int) -> None:
        super().__init__([program, *functions_in(program)], {EVENTS.PY_START: self._start, EVENTS.JUMP: self._jump})
        self._max_calls = max_calls
        self._max_turns = max_turns
        self._earlier_steps = self._calls = self._turns = 0
        self.start_over(stops_early=False)

    def start_over(self, stops_early: bool) -> None:
        """Forgets the functions seen so far. Their steps still count, as they may have filled a cache."""
        self._earlier_steps += self._calls + self._turns
        self._calls = self._turns = 0
        self._integers: list[tuple[str, int]] = []
        self._reentries: Counter[str] = Counter()
        self._stops_early = stops_early
        self.listen(EVENTS.PY_START | EVENTS.JUMP)

    def report(self, globals_: Mapping[str, Any]) -> dict[str, object]:
        """A `Survey`."""
        return {
            "recursive": [name for name, _ in self._reentries.most_common()],
            "integers": self._integers + integers_in(globals_),
            "steps": self._earlier_steps + self._calls + self._turns,
        }

    def _end(self) -> None:
        self.stop()
        if self._stops_early:
            raise StopEarly

    def _jump(self, _code: CodeType, offset: int, destination: int) -> None:
        self._turns += destination < offset
        if self._turns >= self._max_turns:
            self._end()

    def _start(self, code: CodeType, _offset: int) -> None:
        if code.co_name in ("<module>", "<genexpr>"):
            return
        frame = sys._getframe(1)
        self._calls += 1
        if self._calls <= FIRST_CALLS:
            arguments = dict(frame.f_locals)
            self._integers += integers_in(arguments)
            self._integers += [(f"len({name})", len(value)) for name, value in arguments.items() if type(value) is list]
        if any(caller.f_code is code for caller in callers(frame)):
            self._reentries[label(code)] += 1
        if self._calls >= self._max_calls:
            self._end()


class Recorder(Watcher):
    """Notes the calls and lines of one function, each with a snapshot of its variables."""

    def __init__(
        self,
        function: CodeType,
        snapshots: Snapshots,
        detail: int,
        budget: int,
        stops_early: bool,
    ) -> None:
        callbacks: dict[int, Callable[..., object]] = {
            EVENTS.PY_START: self._start,
            EVENTS.LINE: self._line,
            EVENTS.PY_RETURN: self._return,
        }
        super().__init__([function], callbacks)
        self._function = function
        self._snapshots = snapshots
        self._detail = detail
        self._budget = budget
        self._stops_early = stops_early
        self._events: list[tuple[int, int, int | None, int, list[int] | None]] = []
        # A generator keeps its frame while it is suspended, and so stays one call.
        self._calls: dict[FrameType, int] = {}
        self._started = 0
        self._unrecorded = 0
        self._enclosing: list[FrameType] = []
        self.listen(EVENTS.PY_START | EVENTS.PY_RETURN | EVENTS.LINE)

    def to_json(self) -> str:
        """The recording."""
        recording = {
            "name": self._function.co_name,
            "values": self._snapshots.values,
            "events": self._events,
            "unrecorded": self._unrecorded,
        }
        return json.dumps(recording, separators=(",", ":"))

    def _in_detail(self) -> bool:
        return len(self._events) < self._detail

    def _note(self, kind: int, frame: FrameType, parent: int | None = None, copy: bool = True) -> None:
        variables = None
        if copy:
            scopes = [each.f_locals for each in (frame, *self._enclosing)]
            variables = self._snapshots.take([*scopes, frame.f_globals])
        call = self._calls[frame]
        self._events.append((kind, call, parent, frame.f_lineno, variables))

    def _start(self, code: CodeType, _offset: int) -> None:
        if self._stops_early and not self._in_detail():
            self._unrecorded += 1
            raise StopEarly
        if len(self._events) >= self._budget:
            if not self._unrecorded:
                self.listen(EVENTS.PY_START)
            self._unrecorded += 1
            return
        frame = sys._getframe(1)
        parent = next((each for each in callers(frame) if each in self._calls), None)
        if parent is None:
            # The board may be a variable of the outer function that only helpers touch.
            self._enclosing = [
                each for each in callers(frame) if code.co_qualname.startswith(f"{each.f_code.co_qualname}.<locals>")
            ]
        elif not self._in_detail():
            self._note(LINE, parent)
        self._calls[frame] = self._started
        self._started += 1
        self._note(ENTER, frame, parent and self._calls[parent])

    def _line(self, _code: CodeType, _line: int) -> object:
        if not self._in_detail():
            return monitoring.DISABLE
        self._note(LINE, sys._getframe(1))
        return None

    def _return(self, _code: CodeType, _offset: int, _value: object) -> None:
        frame = sys._getframe(1)
        self._note(EXIT, frame, copy=self._in_detail())
        del self._calls[frame]
