"""Our own functions as source for a generated module, so that it applies the very rules that eatif does."""

import ast
import functools
import importlib
import inspect
import io
import sys
import tokenize
from collections.abc import Callable
from typing import Any

_OUR_PACKAGES = ("eatif", "eatif_generated")


def inlined(*functions: Callable[..., Any]) -> tuple[list[str], str]:
    """What they import from the standard library, and their source with all that they use of ours.

    Classes and constants become private, which leaves their names free for a team's classes.
    """
    copier = _Copier()
    for function in functions:
        copier.copy(function.__module__, function.__name__)
    source = "\n\n\n".join(copier.sources.values())
    public = {name for name in copier.sources if name[0].isupper() and len(name) > 1}  # a TypeVar's must stay
    return sorted(copier.imports), _made_private(source, public)


def _made_private(source: str, names: set[str]) -> str:
    lines = source.splitlines(keepends=True)
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if token.type == tokenize.NAME and token.string in names:
            row, column = token.start
            lines[row - 1] = f"{lines[row - 1][:column]}_{lines[row - 1][column:]}"
    return "".join(lines)


class _Copier:
    def __init__(self) -> None:
        self.imports: set[str] = set()
        self.sources: dict[str, str] = {}
        """By name, each definition after those that it uses."""
        self._homes: dict[str, str] = {}

    def copy(self, module: str, name: str) -> None:
        text, body = _parsed(module)
        statements = [statement for statement in body if name in _bound_by(statement)]
        match next(iter(statements), None):
            case None:  # a local or a builtin
                pass
            case ast.ImportFrom(module=str(origin)) if origin.partition(".")[0] in _OUR_PACKAGES:
                self.copy(origin, name)
            case ast.ImportFrom(module=origin):
                self._import(f"{origin}.{name}")
            case ast.Import():
                self._import(name)
            case _ if name not in self._homes:
                self._homes[name] = module
                nodes = (node for statement in statements for node in ast.walk(statement))
                for used in dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name)):
                    self.copy(module, used)
                self.sources[name] = "\n".join(_source_of(statement, text) for statement in statements)
            case _ if self._homes[name] != module:
                raise TypeError(f"{module} and {self._homes[name]} both define {name}")

    def _import(self, path: str) -> None:
        if path.partition(".")[0] not in sys.stdlib_module_names:
            raise TypeError(f"generated code cannot depend on {path}")
        self.imports.add(path)


@functools.cache
def _parsed(module: str) -> tuple[str, list[ast.stmt]]:
    text = inspect.getsource(importlib.import_module(module))
    return text, ast.parse(text).body


def _source_of(statement: ast.stmt, text: str) -> str:
    start = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", ())])
    return "\n".join(text.splitlines()[start - 1 : statement.end_lineno])


def _bound_by(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case (
            ast.Assign(targets=[ast.Name(id=name)])
            | ast.AnnAssign(target=ast.Name(id=name))
            | ast.AugAssign(target=ast.Name(id=name))
        ):
            return [name]
        case ast.Import(names=names) | ast.ImportFrom(names=names):
            return [alias.name for alias in names]
    return []
