"""A local copy of what a URL holds. An object that cannot be copied costs that object."""

import hashlib
import os
import posixpath
import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from eatif.base.archives import is_named_archive
from eatif.base.compression import MAGIC
from eatif.base.documents import is_named_json
from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.json_in import as_utf8
from eatif.pipeline.folders import STATE_FILE, TOOL_FOLDERS
from eatif.pipeline.identify import JSON_LINE, is_named_database
from eatif.pipeline.locate import Uncopied
from eatif.pipeline.remote import Remote, Stored

_AT_ONCE = 16
_HEAD_BYTES = 2**16
_LONGEST_NAME = 255
_SIDE_FILE = re.compile(r"(?i)(-wal|\.(txt|log|png|jpe?g|gif|webp|wav|mp3|m4a|aac|ogg|opus|flac|webm|aiff?))$")
_WANTED_STARTS = (*MAGIC, b"SQLite format 3\0", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")


def download(url: str, folder: str) -> tuple[str, list[Uncopied]]:
    """The path of the copy in this folder, and the objects that it lacks."""
    remote = Remote(url)
    parent, name = posixpath.split(remote.path)
    copy = os.path.join(folder, _local_name(name) or "root")
    if remote.file(remote.path):
        remote.download(remote.path, copy)
        objects, uncopied = _side_files(remote, copy)
        prefix = url.rstrip("/").removesuffix(name)
    elif objects := remote.files(remote.path):
        os.mkdir(copy)
        parent, folder, prefix, uncopied = remote.path, copy, f"{url.rstrip('/')}/", []
    else:
        raise InputError("cannot be read: no such file or folder", url)
    names = {key: key.removeprefix(parent).lstrip("/") for key in sorted(objects)}
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        left = pool.map(partial(_copy, remote, folder), names, names.values(), map(objects.get, names))
        uncopied += (replace(item, name=prefix + item.name) for item in left if item)
    finally:
        pool.shutdown(cancel_futures=True)
    return copy, list(dict.fromkeys(uncopied))


def listing_of(urls: Iterable[str]) -> str | None:
    """A digest that changes with any object beneath these folders. None where that cannot be told."""
    digest = hashlib.sha256()
    with suppress(InputError):
        for remote in map(Remote, urls):
            files = {} if remote.file(remote.path) else remote.files(remote.path)
            stamps = sorted((key, file.stamp) for key, file in files.items() if not key.endswith(f"/{STATE_FILE}"))
            if not stamps or not all(stamp for _, stamp in stamps):
                return None
            digest.update(ascii(stamps).encode())
        return digest.hexdigest()
    return None


def _side_files(remote: Remote, copy: str) -> tuple[dict[str, Stored], list[Uncopied]]:
    """A database's journal, or the folder that bears a log's name. Looking for them needs the right to list."""
    parent, name = posixpath.split(remote.path)
    with open(copy, "rb") as file:
        is_database = file.read(6) == b"SQLite"
    side = f"{name}-wal" if is_database else name.partition(".")[0]
    key = posixpath.join(parent, side)
    try:
        if is_database:
            return {key: journal} if (journal := remote.file(key)) else {}, []
        return remote.files(key) if side not in ("", name) else {}, []
    except InputError as error:
        return {}, [Uncopied(remote.url.rstrip("/").removesuffix(name) + side, error.reason, is_failure=False)]


def _copy(remote: Remote, folder: str, key: str, name: str, stored: Stored) -> Uncopied | None:
    parts = name.split("/")
    if tool := next((at for at, part in enumerate(parts, 1) if part in TOOL_FOLDERS), None):
        return Uncopied("/".join(parts[:tool]), "a tool's folder", is_failure=False)
    if parts[-1] == STATE_FILE:
        return None
    is_input = is_named_json(name) or is_named_database(name.removesuffix("-wal")) or is_named_archive(name)
    path = os.path.join(folder, *map(_local_name, parts))
    try:
        if not is_inside(path, folder):
            return Uncopied(name, "its name leads out of the folder", is_failure=False)
        is_doubtful = stored.size > _HEAD_BYTES and not (is_input or _SIDE_FILE.search(name))
        if is_doubtful and not _may_be_read(remote.read(key, _HEAD_BYTES)):
            return Uncopied(name, "not JSON", is_failure=False)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        remote.download(key, path)
    except (InputError, OSError) as error:
        with suppress(OSError):
            os.unlink(path)
        reason = error.reason if isinstance(error, InputError) else f"cannot be copied: {error.strerror}"
        return Uncopied(name, reason, is_failure=is_input)
    return None


def _may_be_read(start: bytes) -> bool:
    return start.startswith(_WANTED_STARTS) or bool(re.search(JSON_LINE, as_utf8(start)))


def _local_name(name: str) -> str:
    """A key may have longer parts than a disk allows."""
    data = os.fsencode(name)
    if len(data) <= _LONGEST_NAME:
        return name
    return f"{name[:30]}~{hashlib.sha256(data).hexdigest()[:12]}~{name[-30:]}"
