"""Runs a command under a limit, and measures it. For Linux."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a small, fresh process does the measuring.
MEASURE = """
import resource, subprocess, sys
status = subprocess.call(sys.argv[2:])
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
with open(sys.argv[1], "w") as report:
    print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024, file=report)
"""
TIMED_OUT = 124


class Run(NamedTuple):
    status: int
    output: str
    errors: str
    seconds: float  # of processor time
    mebibytes: int

    def complaint(self) -> str:
        return "out of time" if self.status == TIMED_OUT else f"exit {self.status}: {self.errors.strip()[-400:]}"


def run(command: list[str], limit: int, text: str = "") -> Run:
    """Gives the command the text to read, and stops it after so many seconds."""
    with tempfile.NamedTemporaryFile() as report:
        measured = [sys.executable, "-c", MEASURE, report.name, "timeout", "--foreground", "-k5", str(limit), *command]
        done = subprocess.run(measured, input=text, capture_output=True, text=True, check=True)
        status, seconds, mebibytes = Path(report.name).read_text().split()
    return Run(int(status), done.stdout, done.stderr, float(seconds), int(mebibytes))
