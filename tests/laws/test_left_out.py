"""No left-out marker survives, from any source to any writer."""

import json
import re
import zlib

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

import eatif
from eatif.formats.sources import SOURCE_NAMES
from eatif.model.extensions import extension_data
from eatif.model.kept import Kept
from eatif.model.transcript import Delegation, Prompt, Record, Response, ToolResult
from eatif.model.walk import text_of
from eatif.pipeline.exporting import export
from eatif.pipeline.options import settings_of
from tests.laws.documents import ENCODED_PNG
from tests.laws.inputs import CARELESS, STORED, each_of, planted
from tests.laws.outputs import OUTPUTS, found_in_outputs
from tests.strategies import deep_transcripts, transcripts
from tests.support import family

every_option = pytest.mark.parametrize("option", Kept.__struct_fields__)

# The sources whose samples have nothing for an option to leave out. Any other needs a sample that has.
WITHOUT = {
    "reasoning": {"kilo", "openclaw"},
    "tool_output": set(),
    "subagents": {
        *("ale-claw", "codex", "copilot-cli", "droid", "forgecode", "grok-cli", "hermes"),
        *("mini-swe-agent", "openclaw", "opencode", "openhands", "pi", "qwen-code"),
        *("antigravity", "kilo", "kimi-code", "kiro-cli"),
        "messages",
    },
}


def marker(text):
    """Copies of a string get the same one."""
    return f" mark{zlib.crc32(text.encode()):08x}"


def texts_by_option(trajectory):
    """Each text of an export that has everything, with the options that leave it out."""
    for member in family(trajectory):
        below = {"subagents"} if member is not trajectory else set()
        yield json.dumps(extension_data(member).get("workspace")), below
        for step in member.steps:
            kind = extension_data(step).get("kind")
            yield text_of(step.message), below | ({"tool_output"} if kind == "delegation" else set())
            yield step.reasoning_content or "", below | {"reasoning"}
            for call in step.tool_calls or ():
                yield json.dumps(call.arguments), below
            for result in step.observation.results if step.observation else ():
                yield text_of(result.content), below | (set() if kind == "compaction" else {"tool_output"})


def left_out_by(option, path):
    """The markers and the lines that only what the option leaves out holds."""
    texts = list(texts_by_option(eatif.convert(path).trajectory))
    kept = "\n".join(text for text, options in texts if option not in options)
    gone = "\n".join(text for text, options in texts if option in options)
    return {
        piece
        for piece in re.findall(r"mark[0-9a-f]{8}", gone) + re.findall(r"\w[\w ,.]{15,}", gone)
        if piece not in kept
    }


@each_of(STORED)
def test_what_is_left_out_of_a_log_or_of_its_export_reaches_no_output(sample, tmp_path):
    log = planted(sample, tmp_path / "in", marker)
    exports = [eatif.convert(log, format=name).save(tmp_path / f"{name}.json") for name in ("eatif", "atif", "ale")]
    for option in Kept.__struct_fields__:
        if pieces := left_out_by(option, log):
            for path in (log, *exports):
                assert (option, path.name, found_in_outputs(pieces, path, **{option: False})) == (option, path.name, {})


@every_option
def test_every_source_has_a_sample_with_something_to_leave_out(option, tmp_path):
    paths = ((sample.source, planted(sample, tmp_path / str(at), marker)) for at, sample in enumerate(STORED))
    covered = {source for source, path in paths if left_out_by(option, path)} | {sample.source for sample in CARELESS}
    assert set(SOURCE_NAMES) - covered == WITHOUT[option]


def careless_markers(option):
    word = {"reasoning": "thought", "tool_output": "output", "subagents": "whisper"}[option]
    return [f"{word}{level}" for level in range(5)] + [ENCODED_PNG] * (option == "tool_output")


@every_option
@each_of(CARELESS)
def test_what_a_producer_copied_anywhere_reaches_no_output(sample, option, tmp_path):
    path, markers = sample.write(tmp_path / "in"), careless_markers(option)
    without_a_place = {"chat"} if option == "reasoning" else set()
    assert found_in_outputs(markers, path).keys() == OUTPUTS.keys() - without_a_place
    assert found_in_outputs(markers, path, **{option: False}) == {}


def marked(transcript, option, is_below=False):
    """With a marker in all that the option leaves out."""

    def mark(message):
        if isinstance(message, Record):
            is_quoted = message.quotes in ("anything", option) or (option == "subagents" and is_below)
            return replace(message, text="marzipan") if is_quoted else message
        if option == "reasoning":
            return replace(message, reasoning="marzipan") if isinstance(message, Response) else message
        if option == "subagents":
            return replace(message, text="marzipan") if is_below and hasattr(message, "text") else message
        if isinstance(message, Response):
            return replace(message, calls=[replace(call, title="marzipan") for call in message.calls or ()])
        if isinstance(message, Delegation):
            return replace(message, text="marzipan", task_name="marzipan")
        if isinstance(message, ToolResult) or (isinstance(message, Prompt) and message.author == "tool"):
            attachments = [replace(item, name="marzipan") for item in message.attachments or ()]
            message = replace(message, text="marzipan", attachments=attachments)
        if isinstance(message, ToolResult):
            message.commits = [replace(commit, title="marzipan") for commit in message.commits or ()]
        return message

    certain = [Response("Done", group="last"), ToolResult("unknown")]
    return replace(
        transcript,
        title="marzipan" if option == "subagents" and is_below else transcript.title,
        messages=list(map(mark, transcript.messages + certain)),
        subagents=[marked(child, option, True) for child in transcript.subagents],
    )


@settings(max_examples=25)
@given(transcripts(levels=1).filter(lambda transcript: transcript.subagents) | deep_transcripts())
def test_what_is_left_out_of_any_transcript_or_of_its_eatif_is_gone_at_every_level(transcript):
    for option in Kept.__struct_fields__:
        source, without = marked(transcript, option), settings_of({option: False})
        whole = export(source, settings_of({}), extended=True)
        assert "marzipan" in eatif.dumps(whole)
        assert "marzipan" not in eatif.dumps(export(source, without, extended=True))
        assert "marzipan" not in eatif.dumps(export(whole, without, extended=True))
