"""Training rows against what the harnesses recorded as sent and as answered."""

import json
import re
from unittest.mock import ANY

import pytest

import eatif
from eatif.formats.sources import detect
from eatif.readers.kit.reading import Log
from tests.support import SHARED

pytestmark = pytest.mark.corpus

CORPUS = SHARED / "corpus"
CLAUDE_CODE = CORPUS / "recorded/claude-code"
# Two fixed texts are added as a request is sent, and are in no line of the conversation.
ADDED = re.compile(
    r"(?s)<system-reminder>\n\[SYSTEM NOTIFICATION.*?(<task-notification>.*)</system-reminder>|^Tool loaded\.$"
)


def rows_of(path):
    return list(map(json.loads, b"".join(eatif.convert(path, format="chat", redact=False).chunks()).splitlines()))


def words(content):
    if isinstance(content, list):
        texts = (part.get("text") or part.get("tool_name") or part.get("content") for part in content)
        return [word for text in texts for word in words(text)]
    return ADDED.sub(r"\1", content or "").split()


def said(role, content):
    return role, [] if role == "assistant" else words(content)


def requests_in(log):
    """The messages of each request. Of one that is just as another line has it, the log holds only a hash."""
    blobs, shapes, sent = {}, {}, {}
    for line in map(json.loads, log.read_bytes().splitlines()):
        if line["type"] == "api-request-blob":
            blobs[line["hash"]] = said(line["message"]["role"], line["message"]["content"])
        elif line["type"] == "api-request-shape":
            shapes[line["shapeHash"]] = said("system", line["shape"]["system"])
        elif line["type"] == "api-request":
            sent[line["id"]] = hashes = sent.get(line.get("base"), [])[: line["keep"]] + line["tail"]
            yield [shapes[line["shapeHash"]], *(blobs.get(key, ANY) for key in hashes)]


def as_request(messages):
    """Anthropic's API has results and what follows them in one user message."""
    request = []
    for message in messages:
        role, text = said(message["role"].replace("tool", "user"), message["content"])
        if role == "user" and request[-1][0] == "user":
            request[-1][1].extend(text)
        else:
            request.append((role, text))
    return request


@pytest.mark.parametrize("case", sorted(path.name for path in CLAUDE_CODE.glob("*")))
def test_every_target_of_claude_code_follows_a_request_that_was_sent(case):
    requests = [request for log in (CLAUDE_CODE / case).glob("home/**/*.jsonl") for request in requests_in(log)]
    contexts = [
        as_request(row["messages"][:position])
        for log in (CLAUDE_CODE / case).glob("home/.claude/projects/*/*.jsonl")
        for row in rows_of(log)
        for position, message in enumerate(row["messages"])
        if message["role"] == "assistant" and "weight" not in message
    ]
    assert contexts
    assert [context for context in contexts if context not in requests] == []


def test_the_rows_of_a_terminus_job_are_its_episodes():
    trajectories = sorted(CORPUS.glob("jobs/2026-04-15__16-35-22/*/agent/trajectory.json"))
    assert trajectories
    for path in trajectories:
        (row,) = rows_of(path)
        episodes = (path.with_name(f"episode-{number}") for number in range(len(row["messages"]) // 2))
        texts = [
            (episode / name).read_bytes().decode() for episode in episodes for name in ("prompt.txt", "response.txt")
        ]
        assert [message["content"] for message in row["messages"]] == texts


def test_no_file_of_a_harness_is_taken_for_a_list_of_messages():
    def source_of(path):
        try:
            return getattr(detect(Log(path)), "key", None)
        except eatif.InputError:
            return None

    assert [path for path in CORPUS.rglob("*.json*") if source_of(path) == "messages"] == []
