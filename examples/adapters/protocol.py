"""The program's side of `mmm verify --against`: one JSON request a line in, one JSON reply a line out."""

import contextlib
import json
import math
import sys


class Unsupported(Exception):
    """Raise this for an input that asks for a feature which the program lacks."""


def decode(item):
    return float(item["$number"]) if "$number" in item else item


def encode(value):
    """JSON has no NaN and no infinity, so the protocol spells them out."""
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [encode(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return {"$number": json.dumps(value)}
    return value


def serve(name, operations, conventions=None):
    """Answers until standard input closes. An operation refuses its input by raising ValueError."""
    hello = {"protocol": 1, "name": name, "operations": list(operations), "conventions": conventions or {}}
    for line in sys.stdin.buffer:
        request = json.loads(line, object_hook=decode)
        try:
            # Whatever a library prints belongs on standard error.
            with contextlib.redirect_stdout(sys.stderr):
                operation = request["operation"]
                reply = {"output": hello if operation == "hello" else operations[operation](request["input"])}
        except Unsupported as error:
            reply = {"unsupported": str(error)}
        except ValueError as error:
            reply = {"refused": str(error)}
        except Exception as error:
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(encode({"id": request["id"], **reply})), flush=True)
