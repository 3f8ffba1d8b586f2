"""docs/api.md, from the signatures and docstrings of the public names. It fails on one that is not explained."""

import ast
import copy
import importlib.util
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

_INTRODUCTION = """\
<!-- Generated from the docstrings by `nox -s generate`. Do not edit. -->

# API reference

Everything here is imported from `eatif`, apart from [`eatif.testing`](#testing).
[Converting](converting.md#in-python) and [Reading](reading.md) show the usual calls.

| In a signature | Means |
| --- | --- |
| `AnyInput` | A path, a URL, bytes, an open file, a dict or a model: see [Inputs](inputs.md) |
| `Inputs` | One of those, or a list of them |
| `StrPath` | A `str` or a `pathlib.Path` |
| `Format` | The name of an [output format](converting.md#options), such as `"eatif"` or `"atif"` |
| `Target` | The name of a [kind of models](models.md#targets), such as `"pydantic"` |
| `GroupKey` | A key of [`stats --by`](stats.md), such as `"model"` |
| `Dumpable`, `Extra` | A dict, or a msgspec, Pydantic or dataclass model |
| `Host` | A `Trajectory`, `Step`, `ToolCall`, `ObservationResult` or `SubagentTrajectoryRef` |
| `ExtraSchemas` | JSON Schemas, or their files, by the [place of an `extra`](models.md#your-own-extensions) |
| `Time`, `Image` | A `datetime` or its ISO 8601 text; an image's bytes, file or URL |
| `**options: Unpack[ConvertOptions]` | The keyword arguments that the named class lists |"""

_NO_VERB = re.compile(r"(A|An|As|By|Each|Every|For|How|In|Its?|Of|One|The|These|Those|What(ever)?|Whether)\b")
_WIDTH = 100

Definition = ast.FunctionDef | ast.ClassDef


def outputs() -> dict[str, str]:
    package = _path_of("eatif")
    public, testing = _imported_by(package / "__init__.pyi"), _imported_by(package / "testing/__init__.py")
    del public["__version__"], testing["missing_extra"]
    models = {name: module for name, module in public.items() if module.startswith("eatif_generated.")}
    del public["AleTrajectory"]  # another name for a generated model
    own = _definitions({name: module for name, module in public.items() if name not in models})
    sections: dict[str, list[Definition]] = {
        "Functions": [node for node in own if isinstance(node, ast.FunctionDef)],
        "Classes": [node for node in own if isinstance(node, ast.ClassDef) and not node.name.endswith("Error")],
        "Errors": [node for node in own if node.name.endswith("Error")],
        "Testing": _definitions(testing),
    }
    if faults := [fault for nodes in sections.values() for node in nodes for fault in unexplained(node)]:
        raise SystemExit("\n".join(["A public name needs a docstring that says what it does:", *faults]))

    contents = [f"**{title}:** {', '.join(_link(node.name) for node in nodes)}" for title, nodes in sections.items()]
    blocks = [_INTRODUCTION, *contents]
    for title, nodes in sections.items():
        blocks += [f"## {title}", *(block for node in nodes for block in _entry(node, set(public)))]
    return {"docs/api.md": "\n\n".join([*blocks, *_models_section(_definitions(models))]) + "\n"}


def unexplained(node: Definition, owner: str = "") -> Iterator[str]:
    """Name each definition without a docstring, and each function whose docstring does not open with a verb."""
    docstring = ast.get_docstring(node) or ""
    if not docstring.partition("\n")[0].endswith("."):
        yield f"{owner}{node.name}: its first line must be a sentence"
    elif isinstance(node, ast.FunctionDef) and not _has(node, "property") and _NO_VERB.match(docstring):
        yield f"{owner}{node.name}: it must start with a verb"
    for method in _methods(node):
        yield from unexplained(method, f"{node.name}.")


def _path_of(module: str) -> Path:
    spec = importlib.util.find_spec(module.partition(".")[0])  # nothing is imported, so no extra is needed
    assert spec and spec.origin
    return Path(spec.origin).parents[1].joinpath(*module.split("."))


def _imported_by(file: Path) -> dict[str, str]:
    imports = [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.ImportFrom)]
    return {alias.name: str(node.module) for node in imports for alias in node.names}


def _definitions(modules: dict[str, str]) -> list[Definition]:
    found = []
    for name in sorted(modules):
        body = ast.parse(_path_of(modules[name]).with_suffix(".py").read_bytes()).body
        found.append([node for node in body if isinstance(node, Definition) and node.name == name][-1])  # no overload
    return found


def _has(node: ast.FunctionDef, decorator: str) -> bool:
    return decorator in map(ast.unparse, node.decorator_list)


def _functions(node: Definition) -> list[ast.FunctionDef]:
    members = node.body if isinstance(node, ast.ClassDef) else []
    return [member for member in members if isinstance(member, ast.FunctionDef) and not _has(member, "overload")]


def _methods(node: Definition) -> list[ast.FunctionDef]:
    return [method for method in _functions(node) if not method.name.startswith("_")]


def _link(name: str) -> str:
    return f"[`{name}`](#{_anchor(name)})"


def _anchor(name: str) -> str:
    """`Stats` and `stats` need different ones."""
    return f"class-{name.lower()}" if name[0].isupper() else name


def _entry(node: Definition, public: set[str]) -> Iterator[str]:
    if isinstance(node, ast.FunctionDef):
        yield from (f"### `{node.name}`", _signature(node, node.name), ast.get_docstring(node) or "")
        return
    yield f"### class `{node.name}`"
    # A constructor without a docstring is for eatif's own use.
    constructors = [method for method in _functions(node) if method.name == "__init__" and ast.get_docstring(method)]
    yield from (_signature(method, node.name) for method in constructors)
    yield ast.get_docstring(node) or ""
    yield from (ast.get_docstring(method) or "" for method in constructors)
    if bases := [_link(name) for name in map(ast.unparse, node.bases) if name in public]:
        yield f"It extends {', '.join(bases)}."
    if rows := list(_field_rows(node)):
        yield "\n".join(["| Name | Type | Meaning |", "| --- | --- | --- |", *rows])
    for method in _methods(node):
        if not _has(method, "property"):
            name = f"{node.name}.{method.name}"
            yield from (f"#### `{name}`", _signature(method, name), ast.get_docstring(method) or "")


def _signature(function: ast.FunctionDef, name: str) -> str:
    arguments = copy.deepcopy(function.args)
    for group in (arguments.posonlyargs, arguments.args):
        group[:] = [argument for argument in group if argument.arg != "self"]
    # ast.unparse gives one line. A mark before each name shows where that may be broken.
    for argument in (node for node in ast.walk(arguments) if isinstance(node, ast.arg)):
        argument.arg = f"\0{argument.arg}"
    text = re.sub(r"(?<=\S)=", " = ", ast.unparse(arguments)).replace("'", '"')
    parts = [part.replace("\0", "") for part in re.split(r", (?=\**\0|[*/](?:,|$))", text)]
    result = "" if function.name == "__init__" else f" -> {_type(function.returns)}"
    line = f"{name}({', '.join(parts)}){result}"
    if len(line) > _WIDTH:
        line = "\n".join([f"{name}(", *(f"    {part}," for part in parts), f"){result}"])
    return f"```pyi\n{line}\n```"


def _type(annotation: ast.expr | None) -> str:
    if isinstance(annotation, ast.Constant):
        return str(annotation.value)
    return ast.unparse(annotation).replace("'", '"') if annotation else ""


def _field_rows(node: ast.ClassDef) -> Iterator[str]:
    """List the declared fields, the attributes that a constructor explains, and the properties."""
    constructor = [line for method in _functions(node) if method.name == "__init__" for line in method.body]
    for line, after in (*pairwise([*node.body, None]), *pairwise([*constructor, None])):
        meaning = after.value.value if isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant) else ""
        if isinstance(line, ast.AnnAssign):
            name, kind = ast.unparse(line.target), _type(line.annotation)
        elif isinstance(line, ast.Assign) and meaning:
            name, kind = ast.unparse(line.targets[0]), ""
        elif isinstance(line, ast.FunctionDef) and _has(line, "property"):
            name, kind, meaning = line.name, _type(line.returns), ast.get_docstring(line)
        else:
            continue
        if not (name := name.removeprefix("self.")).startswith("_"):
            cells = [f"`{name}`", kind and f"`{kind}`", " ".join(str(meaning).split())]
            yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _models_section(models: list[Definition]) -> list[str]:
    rows = [f"| `{node.name}` | {(ast.get_docstring(node) or '').splitlines()[0]} |" for node in models]
    return [
        "## Models",
        "These are msgspec Structs, generated from the schemas. The [field reference](fields.md) describes each field.",
        "\n".join(["| Class | Is |", "| --- | --- |", *rows, "| `AleTrajectory` | A trajectory in ALE's format. |"]),
    ]
