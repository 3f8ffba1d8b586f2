"""A conversion that keeps its texts on a shelf writes what one that holds them writes."""

import json
import re
import tempfile
import tracemalloc

import pytest

import eatif
from eatif.base import spool
from eatif.model import shelf
from tests.support import SAMPLES, SHARED, write_lines

TOKEN = "ghp_" + "aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1dE3fG5"
OPTIONS = {
    "": {},
    "--format atif": {"format": "atif"},
    "--no-tool-output": {"tool_output": False},
    "--no-reasoning --no-redact": {"reasoning": False, "redact": False},
    "--anonymize --redact-pattern [0-9]{3}": {"anonymize": True, "redact_patterns": ["[0-9]{3}"]},
}
SAMPLE_LOGS = [SAMPLES / "claude-code/session.jsonl", SAMPLES / "codex/rollout.jsonl", SAMPLES / "codex/bare.jsonl"]


@pytest.fixture
def every_text_on_disk(monkeypatch):
    monkeypatch.setattr(shelf, "_LONG", 24)
    monkeypatch.setattr(spool, "_IN_MEMORY", 0)


def assert_same_bytes(cli, log, flags=""):
    held = b"".join(eatif.convert(log, **OPTIONS[flags]).chunks()).decode()
    written = cli("convert", log, "--out", "-", *flags.split())
    assert (written.status, written.out) == (0, held), log
    return json.loads(held)


def session(path, outputs, arguments=None, session_id="s"):
    """A call for each output. With the same call twice, if an output is a pair."""

    def lines():
        yield {"type": "user", "message": {"role": "user", "content": "Bake"}}
        for number, output in enumerate(outputs):
            name, given = ("Write", arguments) if arguments else ("Bash", {"command": "git commit -m Bake"})
            call = {"type": "tool_use", "id": f"c{number}", "name": name, "input": given}
            for text in output if isinstance(output, tuple) else [output]:
                yield {"type": "assistant", "message": {"id": f"m{number}", "role": "assistant", "content": [call]}}
                result = {"type": "tool_result", "tool_use_id": f"c{number}", "content": text}
                yield {"type": "user", "message": {"role": "user", "content": [result]}}

    envelope = {"sessionId": session_id} if session_id else {"parentUuid": None}
    return write_lines(path, (envelope | line for line in lines()))


@pytest.mark.usefixtures("every_text_on_disk")
@pytest.mark.parametrize("flags", OPTIONS)
@pytest.mark.parametrize("log", SAMPLE_LOGS, ids=lambda path: path.name)
def test_the_samples(cli, log, flags):
    assert_same_bytes(cli, log, flags)


@pytest.mark.corpus
@pytest.mark.usefixtures("every_text_on_disk")
@pytest.mark.parametrize("flags", OPTIONS)
def test_the_corpus(cli, flags):
    logs = [path for path in SHARED.rglob("*.jsonl") if re.search("claude|codex", str(path.relative_to(SHARED)))]
    compared = 0
    for log in logs:
        if cli("convert", log, "--out", "-").status == 0:
            assert_same_bytes(cli, log, flags)
            compared += 1
    assert compared > 100


@pytest.mark.parametrize("flags", OPTIONS)
def test_long_texts_are_redacted_counted_and_searched_for_commits(cli, tmp_path, flags):
    filler = 'a "café" \\n → line\n' * 100
    image = "data:image/png;base64,iVBORw0KGgo" + "A" * 400
    outputs = [f"{filler}{TOKEN}\n{filler}", f"[main 1a2b3c4] Bake\n{filler}", f"{filler}{image} end", (filler, filler)]
    document = assert_same_bytes(cli, session(tmp_path / "log.jsonl", outputs), flags)
    if not flags:
        facts, results = document["extra"]["eatif"], [step["observation"]["results"] for step in document["steps"][1:]]
        assert results[0][0]["content"] == f"{filler}[REDACTED:github_token]\n{filler}"
        assert [[result["extra"]["eatif"]["line_count"] for result in each] for each in results] == [
            [201], [101], [101], [100],
        ]  # fmt: skip
        assert [commit["sha"] for commit in facts["activity"]["commits"]] == ["1a2b3c4"]
        assert results[2][0]["extra"]["eatif"]["attachments"][0]["media_type"] == "image/png"


def test_a_long_edit_is_counted_and_redacted(cli, tmp_path):
    arguments = {"file_path": "oven.py", "content": f"KEY = '{TOKEN}'\n" + "heat()\n" * 300}
    document = assert_same_bytes(cli, session(tmp_path / "log.jsonl", ["done"], arguments))
    assert document["extra"]["eatif"]["activity"]["lines_added"] == 301
    assert TOKEN not in json.dumps(document)


def test_a_log_without_a_session_id_is_known_by_its_texts(cli, tmp_path):
    document = assert_same_bytes(cli, session(tmp_path / "log.jsonl", ["crumb " * 300], session_id=None))
    assert document["session_id"].startswith("claude-code-")


def test_subagents_in_files_of_their_own_have_their_texts(cli, tmp_path, every_text_on_disk):
    log = SAMPLES / "claude-code/session.jsonl"
    eatif.convert(log, subagent_files=True).save(tmp_path / "held/run.json")
    assert cli("convert", log, "--subagent-files", "--out", "written/run.json").status == 0
    held, written = ({it.name: it.read_bytes() for it in (tmp_path / name).iterdir()} for name in ("held", "written"))
    assert written == held
    assert len(held) > 1


def test_texts_with_one_hash_stay_apart(monkeypatch):
    monkeypatch.setattr(shelf, "hash", lambda _: 7, raising=False)
    texts, held = ["a" * 2000, "b" * 2000, "a" * 2000], shelf.Shelf()
    tickets = list(map(held.put, texts))
    assert tickets[0] == tickets[2] != tickets[1]
    assert list(map(held.text, tickets)) == texts


def test_memory_does_not_follow_the_size_of_the_texts(cli, tmp_path):
    def peak(size):
        log = session(tmp_path / f"{size}.jsonl", (f"{number} " + "crumb\n" * (size // 6) for number in range(600)))
        tracemalloc.start()
        assert cli("convert", log, "--out", f"{size}.json").status == 0
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(2_000)  # loads the modules
    assert peak(60_000) - peak(6_000) < 600 * 54_000 / 5


def test_a_temporary_folder_that_takes_nothing_is_named(cli, tmp_path, monkeypatch, every_text_on_disk):
    with monkeypatch.context() as patch:  # pytest needs the folder again
        patch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
        outcome = cli("convert", SAMPLES / "claude-code/session.jsonl", "--out", "run.json")
    assert (outcome.status, (tmp_path / "run.json").exists()) == (1, False)
    assert "the temporary folder cannot hold" in outcome.err
