"""The command that adds an extra to this copy of eatif, whichever tool installed it."""

import json
import re
import sys
from collections import defaultdict
from importlib import metadata
from pathlib import Path


def advice_for(extra: str) -> str:
    """eatif is not on PyPI, so the command names the place that this copy came from."""
    for installed in metadata.distributions(name="eatif"):
        if origin := json.loads(installed.read_text("direct_url.json") or "{}"):
            # uv and pipx build the environment anew, so the command must repeat the extras that it has.
            extras = ",".join(sorted({extra, *_extras_in(installed)}))
            vcs = origin.get("vcs_info")
            url = f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}" if vcs else origin["url"]
            editable = "-e " * origin.get("dir_info", {}).get("editable", False)
            return "Run: " + _command(f'{editable}"eatif[{extras}] @ {url}"', installed.read_text("INSTALLER") or "")
    return f'In a clone, run: pip install ".[{extra}]"'


def _command(wanted: str, installer: str) -> str:
    environment = Path(sys.prefix)
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if (environment / "pipx_metadata.json").exists():
        is_cached = (environment.parent / "CACHEDIR.TAG").exists()
        return f"pipx run --spec {wanted} eatif ..." if is_cached else f"pipx install --force {wanted}"
    if (environment / "uv-receipt.toml").exists():
        return f"uv tool install {wanted}"
    if environment.parent.name.startswith("archive-v"):  # in uv's cache
        return f"uvx --from {wanted} eatif ..."
    if installer.strip() == "uv":  # its environments have no pip
        return f"uv pip install --python {python} {wanted}"
    return f"{python} -m pip install {wanted}"


def _extras_in(installed: metadata.Distribution) -> set[str]:
    """Find the extras whose every package is present."""
    present: defaultdict[str, list[bool]] = defaultdict(list)
    for requirement in installed.requires or ():
        if match := re.match(r"([\w.-]+).*extra == ['\"](\w+)", requirement):
            present[match[2]].append(any(metadata.distributions(name=match[1])))
    return {extra for extra, packages in present.items() if all(packages)} - {"all", "test"}
