"""Prompts that a harness writes to keep its model going, and logs just as it logs a person's."""

from eatif.model.transcript import Message, Prompt

# Harnesses borrow these from each other, so they hold for every log. Each is a wording that no person would type.
_OPENINGS = (
    # Hermes
    "[Continuing toward your standing goal",
    "[Continuing toward this kanban task",
    "[Continuing toward this open kanban task",
    "[The work looks complete, but the task is still open]",
    "[Heartbeat — ",
    "[/loop wakeup",
    "You've reached the maximum number of tool-calling iterations allowed.",
    # Claude Code
    "Stop hook feedback:\n",
    # Codex
    "Continue working toward the active thread goal.",
    # OpenClaw
    "Read HEARTBEAT.md if it exists (workspace context).",
    "[OpenClaw heartbeat poll]",
    "Pre-compaction memory flush.",
    "A new session was started via /new or /reset.",
    # OpenCode
    "Continue if you have next steps, or stop and ask for clarification",
    # OpenHands
    "Please continue working on the task on whatever approach you think is suitable.",
    "Please continue on whatever approach you think is suitable.",
)


def mark_nudges(messages: list[Message]) -> None:
    for message in messages:
        if type(message) is Prompt and message.text.startswith(_OPENINGS):
            message.human = False
