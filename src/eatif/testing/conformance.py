"""The conformance cases, as they ship with the package."""

from importlib import resources
from typing import Any

from eatif.base.json_in import parse


def conformance_cases() -> dict[str, list[dict[str, Any]]]:
    """Return the conformance cases by code: documents that get it, and documents that do not.

    spec/conformance describes their keys.
    """
    cases: dict[str, Any] = parse(resources.files("eatif_generated").joinpath("conformance.json").read_bytes())
    return cases
