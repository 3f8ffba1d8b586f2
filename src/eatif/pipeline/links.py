"""Keeps the media and the linked files of a trajectory reachable from the place of its copy."""

import filecmp
import os
from functools import partial

from eatif.base.errors import EatifError, OutputError
from eatif.base.files import is_inside, write_file
from eatif.base.json_in import reading_errors
from eatif.model.tree import Json
from eatif.pipeline.locate import Input
from eatif.validation.linked_files import holds_trajectory, local_links

_BLOCK_BYTES = 2**20


class Links:
    """Of one file. Nothing is read outside `root`, its input's folder, and nothing written outside `out`."""

    def __init__(self, file: Input, root: str | None, to: str | None, out: str | None, *, is_local: bool) -> None:
        """`to` is the folder of the copy. `is_local` says that a relative path can lead from there to the original."""
        self.folder = root and os.path.dirname(file.path)
        """Where the links start, if the file has come with its neighbours."""
        self.trajectories: dict[str, Input] = {}
        """Those that must be rewritten too, by their path in `out`."""
        self._file, self._root, self._to, self._out, self._is_local = file, root, to, out, is_local
        self._media: dict[str, str] = {}

    def follow(self, data: Json) -> list[tuple[Json, str, str | None]]:
        """Notes the files that can go with the copy, and gives the links to those that cannot.

        Each is an object, its key, and a path that would lead from the copy to the original if there is one.
        """
        if not (self.folder and self._root and self._to and self._out):
            return []
        stranded = []
        for node, key in local_links(data):
            source, target = (os.path.normpath(os.path.join(start, node[key])) for start in (self.folder, self._to))
            if not os.path.isfile(source) or os.path.realpath(source) == os.path.realpath(target):
                continue
            if not (is_inside(source, self._root) and is_inside(target, self._out)):
                way = os.path.relpath(source, os.path.realpath(self._to)).replace(os.sep, "/")
                stranded.append((node, key, way if self._is_local else None))
            elif key != "path" and holds_trajectory(source):
                linked = Input(path=source, real=os.path.realpath(source), name=self._file.name_of(source))
                self.trajectories[os.path.relpath(target, self._out)] = linked
            else:
                self._media[target] = source
        return stranded

    def copy(self, failures: list[str], *, dry_run: bool) -> list[str]:
        """Copies the media, but over no other file. Gives the paths in `out` of what was written."""
        copied = []
        for target, source in self._media.items():
            try:
                with reading_errors(self._file.name_of(source), passing=EatifError), open(source, "rb") as file:
                    if os.path.exists(target):
                        if not filecmp.cmp(source, target, shallow=False):
                            raise OutputError(
                                f"holds something else than the file that {self._file.name} names", target
                            )
                    elif not dry_run:
                        write_file(target, iter(partial(file.read, _BLOCK_BYTES), b""))
                        copied.append(os.path.relpath(target, self._out))
            except EatifError as error:
                failures.append(str(error))
        return copied
