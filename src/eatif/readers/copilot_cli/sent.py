"""The message with which Copilot opens the context after a compaction."""

from eatif.model.transcript import Compaction, Retained

# Beyond these bytes, Copilot may cut or leave out prompts, and does not log how.
_WHOLE_FIRST_PROMPT = 5_900
_WHOLE_PROMPTS = 20_000


class Summaries:
    """Of one agent. A summary is written in the background, and stands for what came before its request."""

    def __init__(self) -> None:
        self.prompts: list[str] = []
        self.is_plain = True
        """No prompt is Copilot's own, of which the log does not say whether it is quoted."""
        self._start: tuple[str | None, int] = (None, 0)

    def start(self, event_id: str | None) -> None:
        self._start = (event_id, len(self.prompts))

    def compaction(self, summary: str | None) -> Compaction:
        (event_id, count), self._start = self._start, (None, 0)
        sizes = [len(prompt.encode(errors="replace")) for prompt in self.prompts[:count]]
        are_whole = sizes and sizes[0] < _WHOLE_FIRST_PROMPT and sum(sizes) < _WHOLE_PROMPTS
        if not (event_id and summary and are_whole and self.is_plain):
            return Compaction(summary, Retained(unknown=True))
        prompts = "".join(f"<user_message>\n{prompt}\n</user_message>\n" for prompt in self.prompts[:count])
        text = (
            "Some of the conversation history has been summarized to free up context.\n\n"
            "You were originally given instructions from a user over one or more turns. Here were the user messages:\n"
            f"{prompts}\nHere is a summary of the prior context:\n<summary>\n{summary}\n</summary>\n"
        )
        return Compaction(text, Retained(event_id))
