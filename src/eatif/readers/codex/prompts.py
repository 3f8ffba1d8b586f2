"""Tells a person's prompt from everything else that Codex writes in the user's and the developer's role."""

import re
from collections.abc import Sequence

from eatif.model.shelf import Shelf
from eatif.model.transcript import Delegation, MemoryFile, Prompt, Record, Retained, SystemPrompt, Transcript
from eatif.readers.codex.content import Contents, joined
from eatif.readers.codex.lines import KeptItem, Part
from eatif.readers.kit.values import record_kind

_AGENTS_MD = "# AGENTS.md instructions"
_QUOTE_NOTHING = (
    "agents_md environment_context user_instructions turn_aborted permissions skills_instructions "
    "collaboration_mode model_switch model_instructions apps_instructions plugins_instructions personality_spec "
    "multi_agent_role multi_agent_mode tools"
).split()
_NOTICES = (*_QUOTE_NOTHING, "user_shell_command", "subagent_notification", "skill", "user_action", "hook_prompt")
_IMAGE_LABEL = r"</?image(?: name=[^\n]*)?>"


class Prompts:
    """Newer rollouts name the kind of each part. In older ones an event repeats what was typed, and only that."""

    def __init__(self, transcript: Transcript, contents: Contents, shelf: Shelf) -> None:
        self.permission_mode: str | None = None
        self._transcript = transcript
        self._messages = transcript.messages
        self._contents = contents
        self._shelf = shelf
        self._system_prompt: str | None = None
        self._unconfirmed: list[int] = []
        self._announced: Prompt | None = None
        self._latest = -1
        self._has_events = False

    def system(self, text: str | None, timestamp: str | None) -> None:
        if text and text != self._system_prompt:
            self._system_prompt = text
            self._messages.append(SystemPrompt(text, timestamp=timestamp))

    def item(self, role: str, parts: Sequence[Part], kinds: list[str] | None, timestamp: str | None) -> bool:
        """Whether the message holds a prompt."""
        kinds = kinds if kinds and len(kinds) == len(parts) else [""] * len(parts)
        own = []
        for part, kind in zip(parts, kinds, strict=True):
            text, kind = part.text or "", "" if kind == "unknown" else kind
            if role == "system" or kind == "model.base_instructions":
                self.system(text, timestamp)
            elif role != "user" or (not kind.startswith("user.") if kind else _tag(text) in _NOTICES):
                self._notice(role, text, kind, timestamp)
            elif _tag(text) == "user_shell_command":
                self._notice(role, text, "", timestamp)
            elif len(parts) == 1 or not re.fullmatch(_IMAGE_LABEL, text):
                own.append(part)
        if own:
            self._prompt(own, any(kind.startswith("user.") for kind in kinds), timestamp)
        return bool(own)

    def event(self, text: str, timestamp: str | None) -> None:
        """It follows its item at once. Should it come first, or alone, it stands in for the item."""
        self._has_events = True
        latest, self._latest = self._latest, -1
        message = self._messages[latest] if latest >= 0 else None
        if isinstance(message, Prompt) and latest == len(self._messages) - 1:
            message.human = True
        elif (
            isinstance(message, Prompt | Record) and message.text is not None and self._shelf.text(message.text) == text
        ):
            attachments = message.attachments if isinstance(message, Prompt) else None
            self._messages[latest] = self._typed(text, message.timestamp)
            self._messages[latest].attachments = attachments  # type: ignore[attr-defined]
        elif text:
            self._announced = self._typed(text, timestamp)
            self._messages.append(self._announced)

    def between_agents(self, text: str, author: str, recipient: str, timestamp: str | None) -> None:
        if author.startswith(f"{recipient}/"):  # a subagent reports
            kind = re.match(r"Message Type: (\w+)", text)
            task = author.rpartition("/")[2]
            self._messages.append(Delegation(text, kind and kind[1], task, author, recipient, timestamp=timestamp))
        else:
            self._messages.append(Prompt(text, False, "agent", timestamp=timestamp))

    def finish(self) -> None:
        """The last message may still be waiting for its event."""
        for index in self._unconfirmed:
            prompt = self._messages[index]
            if isinstance(prompt, Prompt) and prompt.human is None:
                prompt.human = not self._has_events or index == len(self._messages) - 1
                if not prompt.human and not prompt.attachments and (tag := _tag(prompt.text)):
                    self._messages[index] = _record(tag, prompt.text, "user", prompt.timestamp)

    def _prompt(self, parts: list[Part], is_typed: bool, timestamp: str | None) -> None:
        texts, attachments = self._contents.read(parts)
        announced, self._announced = self._announced, None
        if announced and announced.text == "".join(texts):
            announced.attachments = attachments
            return
        prompt = self._typed(joined(texts), timestamp)
        prompt.attachments = attachments
        self._latest = len(self._messages)
        if not is_typed:
            prompt.human = None
            self._unconfirmed.append(self._latest)
        self._messages.append(prompt)

    def _typed(self, text: str, timestamp: str | None) -> Prompt:
        return Prompt(text, True, timestamp=timestamp, permission_mode=self.permission_mode)

    def _notice(self, role: str, text: str, kind: str, timestamp: str | None) -> None:
        tag = None if kind.startswith("hooks.") else _tag(text)
        if tag == "subagent_notification":
            self._messages.append(Delegation(text, tag, timestamp=timestamp))
            return
        if role == "user":
            self._latest = len(self._messages)
            self._note_facts(tag, text)
        self._messages.append(_record(tag or kind or f"{role}_message", text, role, timestamp))

    def _note_facts(self, tag: str | None, text: str) -> None:
        transcript = self._transcript
        if tag in ("agents_md", "user_instructions"):
            folder = re.match(f"{_AGENTS_MD} for (.+)", text)
            separator = "\\" if folder and "\\" in folder[1] else "/"
            path = f"{folder[1].rstrip(separator)}{separator}AGENTS.md" if folder else "AGENTS.md"
            transcript.memory.append(MemoryFile(path, "project" if folder else None, "instructions"))
        elif tag == "environment_context" and transcript.cwd is None:
            cwd = re.search(r"<cwd>([^<\n]+)</cwd>|Current working directory: (.+)", text)
            transcript.cwd = cwd and (cwd[1] or cwd[2])


def retained_in(history: list[KeptItem], summary: str) -> Retained:
    """Reads what a compaction keeps from the history that it puts in place of the old one."""
    retained = Retained(sealed=not summary)
    for item in history:
        parts = item.content if isinstance(item.content, list) else ()
        texts = [part if isinstance(part, str) else part.text or "" for part in parts]
        if item.role == "developer" or any(_tag(text) in _NOTICES for text in texts):
            retained.instructions = True
        elif item.role == "user" and texts != [summary]:
            retained.prompts += 1
    return retained


def _tag(text: str) -> str | None:
    """The name of the element that wraps the whole text."""
    if text.startswith(_AGENTS_MD):
        return "agents_md"
    opening = re.match(r"\s*<(\w{1,60})[ >]", text)
    return opening[1] if opening and f"</{opening[1]}" in text.rstrip()[-80:] and text.rstrip()[-1] == ">" else None


def _record(name: str, text: str, role: str, timestamp: str | None) -> Record:
    quotes_nothing = name in _QUOTE_NOTHING
    kind = record_kind("codex", name)
    return Record(kind, text, "nothing" if quotes_nothing else "tool_output", role, timestamp=timestamp)
