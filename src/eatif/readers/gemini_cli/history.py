"""Replays a session's log of changes into what happened.

The harness replays it into what the model is to see next. So it deletes compacted turns, and writes the turns that it
keeps again under new ids. Here only a rewind deletes, and the copies are left out.
"""

from itertools import pairwise

from eatif.readers.dialects.genai import Part, parts_of, text_of
from eatif.readers.gemini_cli import ACKNOWLEDGEMENT
from eatif.readers.gemini_cli.lines import Entry, Patch


class History:
    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        self.rewound: list[list[Entry]] = []
        self.copies: set[str] = set()
        self.summaries: set[str] = set()
        self.first_kept: dict[str, str] = {}
        """By summary, the first of the messages that were written again after it."""
        self._originals: dict[str, str] = {}
        self.restated: dict[str, list[Part]] = {}
        """A response as it was later sent back to the model, with calls that never completed too."""
        self._live: set[str] = set()
        self._since_response: list[str] = []
        self._first_with_text: dict[str, str] = {}
        self._has_restarted = False

    def write(self, key: str, entry: Entry) -> None:
        if entry.is_response:
            self._since_response, self._has_restarted = [], False
        elif key not in self.entries:
            self._since_response.append(key)
            if entry.type == "user":
                self._first_with_text.setdefault(_text(entry), key)
        self.entries[key] = entry
        self._live.add(key)

    def restart(self) -> None:
        """The chat was opened again, to resume it or with a compacted history."""
        self._has_restarted = True

    def rewind(self, key: str, marker: Entry) -> bool:
        if key not in self.entries:
            return False
        dropped = []
        while key in self.entries:
            last, entry = self.entries.popitem()
            if last not in self.copies:
                dropped.append(entry)
        self.rewound.append(dropped[::-1])
        self._since_response = []
        self.entries[marker.id or ""] = marker
        return True

    def snapshot(self, messages: list[tuple[str, Entry]]) -> None:
        """What is known stays as first written: a snapshot can hold masked or shortened output."""
        removed = self._live.difference(key for key, _ in messages)
        for key, entry in messages:
            if key not in self.entries:
                self.write(key, entry)
            elif entry.type == "gemini":
                self.restated[key] = parts_of(entry.content)
        self._remove(removed)

    def patch(self, patch: Patch) -> None:
        self.restated |= {entry.id: parts_of(entry.content) for entry in patch.updates if entry.id and entry.content}
        self._remove(set(patch.remove_ids))

    def _remove(self, keys: set[str]) -> None:
        """When responses go, the messages that were just written and stay are the history that replaces them."""
        self._live -= keys
        if not any(key in self.entries and self.entries[key].type == "gemini" for key in keys):
            return
        written = [key for key in self._since_response if key not in keys]
        summary = next((key for key, after in pairwise(written) if _text(self.entries[after]) == ACKNOWLEDGEMENT), None)
        for key in written[written.index(summary) if summary else 0 :]:  # a prompt may precede the summary
            entry = self.entries[key]
            if key == summary and (self._has_restarted or self._first_with_text.get(_text(entry)) == key):
                self.summaries.add(key)
            elif entry.type == "gemini" or (entry.type == "user" and self._is_known(key, entry)):
                self.copies.add(key)
        if summary:
            self._trace_copies(summary, written[written.index(summary) + 2 :], keys)
        self._since_response, self._has_restarted = [], False

    def _trace_copies(self, summary: str, written: list[str], removed: set[str]) -> None:
        """The copies that follow a summary stand for as many of the last messages that went."""
        copies = [key for key in written if key in self.copies]
        went = (k for k in reversed(self.entries) if k in removed and self.entries[k].type in ("user", "gemini"))
        for copy, key in zip(reversed(copies), went, strict=False):
            self.first_kept[summary] = self._originals[copy] = self._originals.get(key, key)

    def _is_known(self, key: str, entry: Entry) -> bool:
        return not _text(entry) or self._first_with_text.get(_text(entry)) != key


def _text(entry: Entry) -> str:
    return text_of(parts_of(entry.content))
