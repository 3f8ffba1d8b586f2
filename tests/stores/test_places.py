"""The stores that a harness has beside its usual one."""

import os
import shutil
from pathlib import Path

import pytest

import eatif
from eatif.readers.kit.store import application_data
from tests.support import SAMPLES

COWORK = "Claude/local-agent-mode-sessions/org/account"


def data():
    return application_data(lambda name: Path(os.environ[name]) if os.environ.get(name) else None)


@pytest.mark.parametrize(
    ("sample", "root", "place"),
    [
        ("gemini-cli/session.jsonl", Path.home, ".cache/.gemini/tmp/yard/chats/session-1.jsonl"),
        ("grok-cli/chat_history.jsonl", Path.home, ".grok/sessions/%2Fyard/019c4e7a/chat_history.jsonl"),
        ("claude-code/session.jsonl", data, f"{COWORK}/local_1/.claude/projects/-yard/3f6b2c1a.jsonl"),
        ("claude-code/session.jsonl", data, f"{COWORK}/agent/local_1/.claude/projects/-yard/3f6b2c1a.jsonl"),
    ],
)
def test_a_conversation_there_is_listed_and_exported(sample, root, place):
    (path := root() / place).parent.mkdir(parents=True)
    shutil.copy(SAMPLES / sample, path)
    [found] = eatif.sessions()
    assert (found.harness, found.path) == (sample.partition("/")[0], str(path))
    assert eatif.export_session(found.id).trajectory.steps == eatif.convert(path).trajectory.steps
