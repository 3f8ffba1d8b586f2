"""What validation needs from the schemas, in a form that is quick to import."""

import re
from pathlib import Path
from typing import Any

from tools.generate.runtime import HEADER
from tools.generate.schemas import PACKAGE, built_schemas

_GLIMPSES = """
class Arguments(TypedDict):
    pass


class ToolDefinition(TypedDict, total=False):
    type: Any
    function: Any


class Extra(TypedDict, total=False):
    eatif: Any
    context_management: Any
    totals_source: Any
"""


_WITHOUT_USER_DATA = {
    r'(?s)    """.*?"""\n': "",
    r"(from typing import .*)": r"\1, TypedDict",
    r"(from msgspec import .*\n)": rf"\1\n{_GLIMPSES}",
    r"arguments: dict\[str, Any\]": "arguments: Arguments",
    r"list\[dict\[str, Any\]\]": "list[ToolDefinition]",
    r"extra: dict\[str, Any\]": "extra: Extra",
}
_WITHOUT_TEXT = {
    r"from msgspec import Meta,": "from msgspec import Meta, Raw,",
    r" message: .*": " message: Raw",
    r" content: .*": " content: Raw = Raw()",
}


def outputs() -> dict[str, str]:
    return {
        f"{PACKAGE}/outline.py": _cut_down("of user data, only the keys that a rule reads", _WITHOUT_USER_DATA),
        f"{PACKAGE}/skim.py": _cut_down("as outline.py, with long text undecoded", _WITHOUT_USER_DATA | _WITHOUT_TEXT),
        f"{PACKAGE}/rule_tables.py": _rule_tables(),
    }


def _cut_down(summary: str, replacements: dict[str, str]) -> str:
    source = (Path(__file__).parents[2] / PACKAGE / "atif.py").read_text(encoding="utf-8")
    for pattern, replacement in replacements.items():
        source, count = re.subn(pattern, replacement, source)
        if not count:
            raise ValueError(f"the generated models no longer match {pattern}")
    source = re.sub(r"\n\n(?=    )", "\n", source)
    return source.replace(HEADER, f'{HEADER}\n"""The ATIF models for a verdict alone: {summary}."""')


def _rule_tables() -> str:
    versions = {
        schema["title"]: schema["definitions"] for name, schema in built_schemas().items() if name.startswith("atif-")
    }
    newest = versions[max(versions)]
    forbidden = {rule["title"]: tuple(rule["then"]["properties"]) for rule in newest["Step"]["allOf"]}
    tables = {
        "VERSIONS": tuple(versions),
        "AGENT_ONLY_FIELDS": forbidden["agent-only-field"],
        "ZERO_CALL_FIELDS": forbidden["zero-call-step"],
        "ADDED_FIELDS": _added_fields(versions),
    }
    return f"{HEADER}\n\n" + "".join(
        f"{name} = (\n" + "".join(f"    {row!r},\n" for row in rows) + ")\n" for name, rows in tables.items()
    )


def _added_fields(versions: dict[str, dict[str, Any]]) -> list[tuple[str, str, str]]:
    """The class, the name and the first version of each field that a class of v1.0 gained."""
    oldest = versions[min(versions)]
    since: dict[tuple[str, str], str] = {}
    for version, definitions in versions.items():
        for owner in oldest:
            for field in definitions[owner]["properties"]:
                since.setdefault((owner, field), version)
    return [(*field, version) for field, version in since.items() if version != min(versions)]
