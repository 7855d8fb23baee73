"""Turns an exception into the failure that the grader reads, at the right line of the program."""

import traceback
from collections import Counter
from types import FrameType

from outline import FILE

CODES: dict[type[BaseException], str] = {
    SyntaxError: "syntax",
    KeyboardInterrupt: "time",
    RecursionError: "recursion",
    MemoryError: "memory",
    EOFError: "input",
    ModuleNotFoundError: "import",
}
PYTHON_2_NAMES = ("xrange", "raw_input")

# The calls that were open when half of the time was used.
_open_at_half_time: set[FrameType] = set()


def note_open_calls(_signal: int, frame: FrameType | None) -> None:
    """Handles the signal that comes at half time."""
    _open_at_half_time.clear()
    _open_at_half_time.update(caller for caller, _ in traceback.walk_stack(frame))


def line_of(error: BaseException) -> int | None:
    """The line of the program that is to blame."""
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno
    calls = [
        (frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE
    ]
    if isinstance(error, KeyboardInterrupt):
        # Time may run out in any helper. The endless loop is in the innermost call that has stayed open.
        calls = [(frame, line) for frame, line in calls if frame in _open_at_half_time] or calls
    lines = [line for _, line in calls]
    if isinstance(error, RecursionError):
        # The stack may run out anywhere. The call that filled it is the one that repeats.
        lines = [line for line, _ in Counter(lines).most_common(1)]
    return lines[-1] if lines else None


def describe(error: BaseException) -> dict[str, object]:
    """A `Failure`."""
    code = next((code for kind, code in CODES.items() if isinstance(error, kind)), "exception")
    name = type(error).__name__
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    if isinstance(error, ModuleNotFoundError):
        name = (error.name or "").partition(".")[0]
    elif isinstance(error, NameError) and error.name in PYTHON_2_NAMES:
        code, name = "python2", error.name
    elif isinstance(error, SyntaxError) and message.startswith("Missing parentheses in call to 'print'"):
        code, name = "python2", "print"
    elif isinstance(error, SyntaxError) and message.startswith("multiple exception types must be parenthesized"):
        code, name = "python2", "except"
    return {"code": code, "line": line_of(error), "name": name, "message": message}
