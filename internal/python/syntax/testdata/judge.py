"""Reads a JSON list of sources, and prints the line at which CPython rejects each: 0 if it does not, or -1."""
import json
import sys
import warnings

warnings.simplefilter("ignore")


def line_of_error(source):
    try:
        compile(source, "test.py", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error.lineno or -1
    return 0


if sys.version_info[:2] != (3, 11):
    sys.exit(77)
print(json.dumps([line_of_error(source) for source in json.load(sys.stdin)]))
