"""The words in which a harness hands a summary to its model, and which its log leaves out."""

from eatif.formats.chat.turns import Turn, joined
from eatif.readers.gemini_cli.history import ACKNOWLEDGEMENT
from eatif.readers.opencode.sent import SUMMARY_REQUEST

_PI = (
    "The conversation history before this point was compacted into the following summary:\n\n<summary>\n",
    "\n</summary>",
)
_AROUND = {
    "pi": _PI,
    "openclaw": _PI,
    "ale-claw": (
        "## Prior Context (Compacted)\nThe following is a summary of earlier conversation history that was "
        "compacted to save context space. Use this to maintain continuity.\n\n",
        "",
    ),
}


def framed(summary: Turn, harness: str) -> list[Turn]:
    if harness in ("opencode", "kilo"):
        return [Turn("user", SUMMARY_REQUEST), Turn("assistant", summary.content)]
    if harness == "gemini-cli":
        return [summary, Turn("assistant", ACKNOWLEDGEMENT)]
    if around := _AROUND.get(harness):
        summary.content = joined([around[0], summary.content, around[1]], "")
    return [summary]
