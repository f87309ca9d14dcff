"""Runs programs for cpython.go. Each line of input is one as a JSON string, and each line of output is a Result."""

import contextlib
import io
import json
import resource
import signal
import sys
import traceback
from typing import Any


def give_up(*_: Any) -> None:
    raise TimeoutError


def run(source: str) -> dict[str, Any]:
    output = io.StringIO()
    result: dict[str, Any] = {}
    signal.setitimer(signal.ITIMER_VIRTUAL, 5)  # for a random program that never ends
    try:
        with contextlib.redirect_stdout(output):
            exec(compile(source, "case.py", "exec"), {"__name__": "case"})
    except (TimeoutError, MemoryError, RecursionError) as error:
        result = {"IsRefused": True, "Message": repr(error)}
    except Exception as error:
        result = {"Exception": type(error).__name__, "Line": line_of(error), "Message": str(error)}
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return result | {"Output": output.getvalue()}


def line_of(error: Exception) -> int | None:
    if isinstance(error, SyntaxError):
        return error.lineno
    frames = traceback.walk_tb(error.__traceback__)
    return [line for frame, line in frames if frame.f_code.co_filename == "case.py"][-1]


signal.signal(signal.SIGVTALRM, give_up)
with contextlib.suppress(ValueError):  # macOS has no such limit
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
sys.set_int_max_str_digits(0)
for line in sys.stdin.buffer:
    sys.setrecursionlimit(1000)
    print(json.dumps(run(json.loads(line))), flush=True)
