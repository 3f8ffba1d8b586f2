"""docs/codes.md, from the tables of codes."""

from eatif.formats.ale.codes import CODES as ALE_CODES
from eatif.validation.codes import CODES, Code

_PAGE = """\
<!-- Generated from the tables of codes by `nox -s generate`. Do not edit. -->

# Validation codes

Every finding of [`eatif validate` and `eatif verify`](validation.md) has one of these codes. Codes and pointers are
stable; the wording of messages is not. An error makes a file invalid, and a warning does so only under `--strict`.

"Schema" marks the findings that the JSON Schema of the declared version makes too, in any engine. The rest need eatif.
[spec/conformance](../spec/conformance/README.md) has examples of each ATIF and EATIF code.

## Errors

{errors}

## Warnings

{warnings}

## ALE

ALE files share the codes for syntax, shape and missing files, and add these.

| Code | Severity | Meaning |
|---|---|---|
{ale}
"""


def outputs() -> dict[str, str]:
    page = _PAGE.format(
        errors=_table([code for code in CODES if code.severity == "error"]),
        warnings=_table([code for code in CODES if code.severity == "warning"]),
        ale="\n".join(f"| `{code.name}` | {code.severity} | {code.summary} |" for code in ALE_CODES),
    )
    return {"docs/codes.md": page}


def _table(codes: list[Code]) -> str:
    rows = [f"| `{code.name}` | {code.summary} | {'yes' * code.in_schema} |" for code in codes]
    return "\n".join(["| Code | Meaning | Schema |", "|---|---|---|", *rows])
