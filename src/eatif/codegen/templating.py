"""The templates beside this module."""

from pathlib import Path
from typing import Any

TEMPLATES = Path(__file__).with_name("templates")


def template_text(name: str) -> str:
    return (TEMPLATES / name).read_text("utf-8")


def rendered(name: str, **values: Any) -> str:
    from jinja2 import Template

    text: str = Template(template_text(name)).render(values)
    return text.strip()
