"""A template, styles, script modules and data as one HTML file, with a policy that allows nothing else."""

import base64
import functools
import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from eatif.base.limits import MIB


class Document(NamedTuple):
    """A kind of page, by the names of its files in `assets`."""

    template: str
    """`{{head}}` stands for the policy and the styles, and `{{scripts}}` for the data and the modules."""
    styles: tuple[str, ...]
    modules: tuple[str, ...]
    """The first is run. They import each other as `eatif/NAME`."""
    frames: str = "'none'"
    """The sources that its frames may show."""

    def chunks(self, data: Mapping[str, bytes]) -> Iterator[bytes]:
        """Gives the file, in which each JSON text of `data` is the element with that id."""
        style, imports = _style(self.styles), _import_map(self.modules)
        start = f'import "eatif/{self.modules[0]}";'
        # Modules inherit the nonce of the script that imports them. No data can hold its own digest.
        nonce = hashlib.sha256("".join(map(_digest, data.values())).encode()).hexdigest()
        policies = (
            f"default-src 'none'; style-src {_source(style)}; script-src {_source(imports)} {_source(start)} data:; "
            f"img-src data:; media-src data:; frame-src {self.frames}; base-uri 'none'; form-action 'none'; "
            "require-trusted-types-for 'script'",
            f"script-src 'nonce-{nonce}'",
        )
        head = "".join(f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n' for policy in policies)
        top, middle, bottom = re.split(r"\{\{(?:head|scripts)\}\}", asset(self.template))
        yield f"{top}{head}<style>{style}</style>{middle}".encode()
        for name, text in data.items():
            yield f'<script id="{name}" type="application/json">'.encode()
            yield from _inert(text)
            yield b"</script>\n"
        yield f'<script type="importmap" nonce="{nonce}">{imports}</script>\n'.encode()
        yield f'<script type="module" nonce="{nonce}">{start}</script>{bottom}'.encode()


def _inert(text: bytes) -> Iterator[bytes]:
    """JSON that can neither end its script element nor open a comment in it."""
    for start in range(0, len(text), MIB):
        yield text[start : start + MIB].replace(b"<", b"\\u003c")


@functools.cache
def asset(name: str) -> str:
    """Read as text, since a browser hashes an element with its line endings made plain."""
    return Path(__file__).with_name("assets").joinpath(name).read_text("utf-8")


def _style(names: tuple[str, ...]) -> str:
    return "\n".join(map(asset, names))


@functools.cache
def _import_map(names: tuple[str, ...]) -> str:
    sources = {f"eatif/{name}": f"{asset(name)}//# sourceURL=eatif/{name}\n".encode() for name in names}
    urls = {name: f"data:text/javascript;base64,{base64.b64encode(text).decode()}" for name, text in sources.items()}
    return json.dumps({"imports": urls})


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _source(text: str) -> str:
    return f"'sha256-{_digest(text.encode())}'"
