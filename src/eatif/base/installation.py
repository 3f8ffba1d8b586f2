"""The command that adds an extra to this copy of eatif, whichever tool installed it."""

import json
import re
import sys
from collections import defaultdict
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname


def advice_for(extra: str) -> str:
    """eatif is not on PyPI, so the command names the place that this copy came from."""
    for installed in metadata.distributions(name="eatif"):
        if origin := json.loads(installed.read_text("direct_url.json") or "{}"):
            return f"Run: {_command(installed, origin, extra)}"
    return f'In a clone, run: pip install ".[{extra}]"'


def _command(installed: metadata.Distribution, origin: dict[str, Any], extra: str) -> str:
    environment = Path(sys.prefix)
    every = _requirement(origin, {extra, *_extras_in(installed)})  # for the tools that build the environment anew
    if (environment / "pipx_metadata.json").exists():
        is_cached = (environment.parent / "CACHEDIR.TAG").exists()
        return f"pipx run --spec {every} eatif ..." if is_cached else f"pipx install --force {every}"
    if (environment / "uv-receipt.toml").exists():
        return f"uv tool install {every}"
    if environment.parent.name.startswith("archive-v"):  # in uv's cache
        return f"uvx --from {every} eatif ..."
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if (installed.read_text("INSTALLER") or "").strip() == "uv":  # its environments have no pip
        return f"uv pip install --python {python} {_requirement(origin, {extra})}"
    return f"{python} -m pip install {_requirement(origin, {extra})}"


def _requirement(origin: dict[str, Any], extras: set[str]) -> str:
    url, names = origin["url"], ",".join(sorted(extras))
    if origin.get("dir_info", {}).get("editable"):
        return f'-e "{url2pathname(urlsplit(url).path)}[{names}]"'
    if vcs := origin.get("vcs_info"):
        url = url.replace("file:///", "file://localhost/")  # pip 23 wants a host here
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return f'"eatif[{names}] @ {url}"'


def _extras_in(installed: metadata.Distribution) -> set[str]:
    """Find the extras whose every package is present."""
    present: defaultdict[str, list[bool]] = defaultdict(list)
    for requirement in installed.requires or ():
        if match := re.match(r"([\w.-]+).*extra == ['\"](\w+)", requirement):
            present[match[2]].append(any(metadata.distributions(name=match[1])))
    return {extra for extra, packages in present.items() if all(packages)} - {"all", "test"}
