"""Finds the files of the harnesses' stores."""

import glob
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from eatif.base.errors import UsageError
from eatif.readers.harnesses import HARNESSES
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.store import Store

_ID_CHARACTERS_IN_NAMES = 8


class StoreFile(NamedTuple):
    harness: Harness
    store: Store
    path: str
    modified: float
    touched: float
    """When it was last written, or copied here. No setting of its times can make this earlier."""

    @property
    def is_database(self) -> bool:
        return self.store.database_name is not None


def stored_harnesses() -> list[str]:
    return [key for key, harness in HARNESSES.items() if harness.stores]


def store_files(harness_key: str | None, id_prefix: str = "") -> Iterator[StoreFile]:
    """With `id_prefix`, without the files whose names show that they hold another conversation."""
    sign = id_prefix[:_ID_CHARACTERS_IN_NAMES]
    for harness, store in _stores_of(harness_key):
        for path in _paths_in(store):
            if store.named_by_id and not any(sign in name for name in path.rsplit(os.sep, 2)[1:]):
                continue
            with suppress(OSError):  # a broken link, or a file that is gone by now
                if stat.S_ISREG((status := os.stat(path)).st_mode):
                    yield StoreFile(harness, store, path, status.st_mtime, max(status.st_mtime, status.st_ctime))


def _stores_of(key: str | None) -> list[tuple[Harness, Store]]:
    if key is not None and not (key in HARNESSES and HARNESSES[key].stores):
        raise UsageError(f'no store is known for "{key}"; choose from {", ".join(stored_harnesses())}')
    harnesses = HARNESSES.values() if key is None else [HARNESSES[key]]
    return [(harness, store) for harness in harnesses for store in harness.stores]


def _paths_in(store: Store) -> Iterator[str]:
    for place in map(os.path.abspath, store.places(_variable)):
        if not store.patterns:
            yield place
        for pattern in store.patterns:
            yield from glob.iglob(os.path.join(glob.escape(place), pattern))


def _variable(name: str) -> Path | None:
    value = os.environ.get(name, "").strip()
    return Path(os.path.expanduser(value)) if value else None
