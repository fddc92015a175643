# Calls `solution` with the JSON arguments on standard input, and saves what it returns.
# In a game, each guess and the returned value go to the judge as marked lines.
from __future__ import annotations

import ast
import io
import json
import os
import sys
import types
from collections.abc import Callable

replies, sys.stdin = sys.stdin.buffer, io.TextIOWrapper(io.BytesIO())
path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "function.EXTENSION")
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def calls_any(node: ast.AST, names: set[str]) -> bool:
    if isinstance(node, ast.Lambda):
        return False
    if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", None)) in names:
        return True
    return any(calls_any(part, names) for part in ast.iter_child_nodes(node))


def without_samples(statements: list[ast.stmt]) -> list[ast.stmt]:
    """A sample call could leave something behind in a global, so it is left out.
    What comes after it may need its result, and so is allowed to fail."""
    kept: list[ast.stmt] = []
    callers, is_after_sample = {"solution"}, False
    for statement in statements:
        if isinstance(statement, DEFINITIONS):
            if isinstance(statement, ast.FunctionDef) and calls_any(statement, callers):
                callers.add(statement.name)
            kept.append(statement)
        elif calls_any(statement, callers):
            is_after_sample = True
        elif is_after_sample:
            ignore = ast.ExceptHandler(type=None, name=None, body=[ast.Pass()])
            attempt = ast.Try(body=[statement], handlers=[ignore], orelse=[], finalbody=[])
            kept.append(ast.fix_missing_locations(attempt))
        else:
            kept.append(statement)
    return kept


def load() -> Callable[..., object]:
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    tree.body = without_samples(tree.body)
    module = sys.modules["function"] = types.ModuleType("function")
    module.__file__ = path
    exec(compile(tree, path, "exec", dont_inherit=True), vars(module))  # noqa: S102
    for value in vars(module).values():
        if not hasattr(module, "solution") and isinstance(value, type) and "solution" in vars(value):
            return value().solution
    return module.solution


def plain(value: object) -> object:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def as_json(value: object) -> str:
    return "None" if value is None else json.dumps(plain(value), default=repr)


def say(word: str, value: object) -> None:
    if sys.__stdout__ and not sys.__stdout__.closed:
        sys.__stdout__.flush()
    os.write(1, f"\n\x01puzzlebox {word} {as_json(value)}\n".encode())


def submit(guess: object) -> str:
    say("submit", guess)
    return replies.readline().decode().strip()


def without_our_frames(
    kind: type[BaseException], error: BaseException, trace: types.TracebackType | None
) -> None:
    import traceback

    while trace and trace.tb_next and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


sys.excepthook = without_our_frames
if "PUZZLEBOX_CALLS" in os.environ:
    say("return", load()(int(os.environ["PUZZLEBOX_CALLS"]), submit))
else:
    returned = load()(*json.loads(replies.read().decode()))
    with open(os.environ["PUZZLEBOX_RETURNED"], "w", encoding="utf-8") as file:
        file.write(as_json(returned))
