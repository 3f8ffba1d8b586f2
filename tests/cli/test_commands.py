import json
import os
import shutil
import signal
import subprocess
import sys

import jsonschema
import pytest

import eatif
from eatif.cli.main import COMMANDS
from tests.support import SAMPLES

SAMPLE = SAMPLES / "claude-code/session.jsonl"
NAME = "7d1f0c52-3b8e-4a61-9c07-5e2ab4f8d310"
posix_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's devices and limits")


def run(*arguments, **options):
    command = [sys.executable, "-m", "eatif", *map(str, arguments)]
    return subprocess.run(command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options})


def test_convert_strip_and_verify_agree(cli, tmp_path):
    assert cli("convert", SAMPLE).out == cli("convert", SAMPLE, "--format", "atif").out == ""
    extended, plain = tmp_path / f"{NAME}.eatif.json", tmp_path / f"{NAME}.atif.json"
    assert eatif.load(extended) == eatif.convert(SAMPLE).trajectory
    assert cli("strip", extended).out == plain.read_text(encoding="utf-8")
    assert cli("verify", extended, plain).status == cli("validate", extended, plain, "--strict").status == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b"Dear diary\n", "not a harness log"),
        (bytes(range(256)), "not a harness log"),
        (b'{"level": "info"}\n', "no known harness"),
        (b'{"type": "summary", "summary": "s", "leafUuid": "u"}\n', "holds no conversation"),
        (b"\x1f\x8b" + b"junk" * 9, "cannot be read"),
        (None, "No such file"),
    ],
)
def test_bad_input_gets_one_message_and_no_output(cli, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.jsonl").write_bytes(content)
    status, out, err = cli("convert", "bad.jsonl")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "bad.jsonl" in err and cause in err
    assert list(tmp_path.glob("*.json")) == []


def test_strict_turns_a_finding_into_a_failure(cli, tmp_path):
    (tmp_path / "torn.jsonl").write_bytes(SAMPLE.read_bytes() + b'{"type": "\x1b[2J')
    strict = cli("convert", "torn.jsonl", "--strict", "--out", "out.json")
    assert (strict.status, (tmp_path / "out.json").exists()) == (1, False)
    assert "torn.jsonl:20: warning[torn-record]" in strict.err
    assert cli("convert", "torn.jsonl", "--out", "out.json").status == 0


def test_control_codes_from_a_file_do_not_reach_the_terminal(cli, tmp_path):
    (tmp_path / "odd.jsonl").write_text(json.dumps({"\x1b]0;title\x07": 1}))
    assert "\\x1b]0;title\\x07" in cli("convert", "odd.jsonl").err


def test_no_input_is_overwritten(cli, tmp_path):
    shutil.copytree(SAMPLE.parent, tmp_path / "store")
    for target in ("store/session.jsonl", "store/session/subagents/agent-b41c9e07.jsonl"):
        before = (tmp_path / target).read_bytes()
        assert cli("convert", "store/session.jsonl", "--out", target).status == 1
        assert (tmp_path / target).read_bytes() == before


@pytest.mark.parametrize("call", [[], ["convert"], ["convert", SAMPLE, "--format", "xml"], ["schema", "nothing"]])
def test_a_wrong_call_exits_with_2(cli, call):
    assert cli(*call).status == 2


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(cli, command):
    assert cli(command, "--help").out.startswith(f"usage: eatif {command}")


def test_every_schema_is_self_contained_draft_7(cli):
    names = cli("schema").out.split()
    assert {"atif-v1.0", "atif-v1.7", "atif-v1.8", "eatif-v1.0", "ale-v1.0"} <= set(names)
    for name in names:
        text = cli("schema", name).out
        jsonschema.Draft7Validator.check_schema(json.loads(text))
        assert text.count('"$ref": "') == text.count('"$ref": "#/')


def test_every_public_name_resolves():
    assert all(getattr(eatif, name).__name__ == name.removeprefix("Ale") for name in eatif.__all__)


def test_a_conversion_imports_nothing_heavy():
    imported = run("convert", SAMPLE, "--out", "-", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr.decode()
    assert "msgspec" in imported
    assert [name for name in ("jsonschema", "tqdm", "multiprocessing", "sqlite3") if name in imported] == []


def test_the_output_is_utf_8_in_any_locale():
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert (
        run("convert", SAMPLE, "--out", "-", env=plain).stdout == eatif.dumps(eatif.convert(SAMPLE).trajectory).encode()
    )


@posix_only
def test_a_full_disk_leaves_nothing(tmp_path):
    import resource

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = run("convert", SAMPLE, cwd=tmp_path, preexec_fn=small_disk, env=quiet)
    assert (done.returncode, done.stderr.count(b"\n"), list(tmp_path.iterdir())) == (1, 1, [])
    done = run("pack", SAMPLE, "--task", "t", "--out", ".", cwd=tmp_path, preexec_fn=small_disk, env=quiet)
    assert (done.returncode, [path for path in tmp_path.rglob("*") if path.is_file()]) == (1, [])
    with open("/dev/full", "wb") as full:
        done = run("convert", SAMPLE, "--out", "-", stdout=full)
    assert (done.returncode, done.stderr) == (1, b"eatif: output: No space left on device\n")


@posix_only
def test_a_closed_pipe_is_silent():
    reader, writer = os.pipe()
    os.close(reader)
    done = run("convert", SAMPLE, "--out", "-", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@posix_only
def test_a_closed_stream_fails_only_the_command_that_needs_it(tmp_path):
    def without(descriptor, *arguments):
        return run(*arguments, cwd=tmp_path, preexec_fn=lambda: os.close(descriptor))

    assert without(1, "convert", SAMPLE, "--out", "a.json").returncode == 0
    assert without(1, "strip", "a.json").stderr == b"eatif: output: Bad file descriptor\n"
    assert without(0, "convert", "-").stderr == b"eatif: stdin: the file is empty\n"
    assert without(2, "strip", "missing.json").stdout == b""


@posix_only
def test_a_folder_that_cannot_be_written_is_named(cli):
    status, _, err = cli("convert", SAMPLE, "--out", "/proc/")
    assert (status, "cannot be written" in err) == (1, True)


@posix_only
def test_a_kill_during_a_write_leaves_nothing(tmp_path):
    script = """
import os, sys
from eatif.base.files import replacing
with replacing(sys.argv[1]) as file:
    file.write(b"half" * 9999)
    os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "out.json"]).returncode == -signal.SIGKILL
    assert [path for path in tmp_path.iterdir() if not path.name.startswith(".")] == []


def test_a_folder_with_one_conversation_is_that_conversation(cli, tmp_path):
    shutil.copytree(SAMPLE.parent, tmp_path / "one", ignore=shutil.ignore_patterns("stream*"))
    expected = cli("convert", SAMPLE, "--out", "-").out
    assert cli("convert", "one", "--out", "-").out == cli("convert", SAMPLE, SAMPLE, "--out", "-").out == expected
    assert cli("view", "one").err == f"wrote {NAME}.html, 1 skipped (--show-skipped names them)\n"
    shutil.copy(SAMPLES / "pi/session.jsonl", tmp_path / "one/other.jsonl")
    assert cli("convert", "one", "--out", "all.json").status == 2
    assert "several conversations" in cli("view", "one", "--out", "one.html").err


def test_stdin_works_as_a_file_does(cli, tmp_path):
    log = SAMPLES / "pi/session.jsonl"
    cli("convert", log, "--out", "e.json")
    cli("strip", "e.json", "--out", "a.json")
    extended = (tmp_path / "e.json").read_bytes()
    assert run("verify", "-", "a.json", input=extended).returncode == 0
    pages = [run("view", "-", "--out", "-", input=extended).stdout for _ in range(2)]
    assert pages[0] == pages[1] != b""
    folder = run("pack", "-", "--task", "t", "--out", "runs", input=log.read_bytes()).stdout.decode().strip()
    assert eatif.convert(folder).trajectory.final_metrics == eatif.convert(log).trajectory.final_metrics
    assert run("view", "-", input=b"").stderr == b"eatif: stdin: the file is empty\n"


def test_a_file_named_twice_is_validated_once(cli, tmp_path):
    cli("convert", SAMPLE, "--out", "out/a.json")
    assert cli("validate", "out/a.json", "out", "./out/a.json").err == "checked 1: 1 valid\n"


@pytest.mark.parametrize("command", ["strip", "repair"])
def test_a_name_that_ends_in_a_slash_never_becomes_a_file(cli, tmp_path, command):
    cli("convert", SAMPLE, "--out", "a.json")
    assert (cli(command, "a.json", "--out", "new/").status, (tmp_path / "new/a.json").is_file()) == (0, True)


@pytest.mark.parametrize("command", ["convert", "view"])
def test_the_prices_are_not_overwritten(cli, tmp_path, command):
    (tmp_path / "prices.json").write_text("{}")
    assert cli(command, SAMPLE, "--prices", "prices.json", "--out", "prices.json").status == 1
    assert (tmp_path / "prices.json").read_text() == "{}"


def test_stats_redacts_the_names_that_it_shows(cli, tmp_path):
    key = "gh" + "p_" + "Ab3dE6gH9" * 4
    text = SAMPLE.read_text(encoding="utf-8").replace("claude-sonnet-4-6", key).replace('"Bash"', f'"{key}"')
    (tmp_path / "log.jsonl").write_text(text, encoding="utf-8")
    for by in ("model", "tool"):
        report = cli("stats", "log.jsonl", "--by", by, "--report", "json").out
        assert "REDACTED" in report and key not in report


def nested_subagents(levels):
    step = '{"step_id": 1, "source": "agent", "message": "Hi"}'
    agent = '{"name": "a", "version": "1"}'
    head = f'{{"schema_version": "ATIF-v1.7", "trajectory_id": "t", "agent": {agent}, "steps": [{step}]'
    return f'{head}, "subagent_trajectories": [' * levels + head + "}" + "]}" * levels


@pytest.mark.parametrize(("levels", "status"), [(248, 0), (251, 1), (1000, 1), (50_000, 1)])
@pytest.mark.parametrize("command", ["validate", "convert", "stats"])
def test_subagents_nest_only_as_deep_as_harbor_reads(cli, tmp_path, command, levels, status):
    (tmp_path / "deep.json").write_text(nested_subagents(levels))
    outcome = cli(command, "deep.json")
    assert (outcome.status, "nested more than" in outcome.out + outcome.err) == (status, bool(status))


def test_strip_refuses_what_is_too_deep_to_walk(cli, tmp_path):
    (tmp_path / "deep.json").write_text(nested_subagents(1000))
    assert "nested more than" in cli("strip", "deep.json").err


def test_a_lone_surrogate_in_arguments_reaches_a_chat_row_as_an_escape(cli, tmp_path):
    call = {"tool_call_id": "c", "function_name": "f", "arguments": {"text": "\ud83d"}}
    steps = [{"step_id": 1, "source": "user", "message": "Q"}]
    steps += [{"step_id": 2, "source": "agent", "message": "", "tool_calls": [call]}]
    document = {"schema_version": "ATIF-v1.7", "agent": {"name": "a", "version": "1"}, "steps": steps}
    (tmp_path / "run.json").write_text(json.dumps(document))
    _, message = json.loads(cli("convert", "run.json", "--format", "chat", "--out", "-").out)["messages"]
    assert json.loads(message["tool_calls"][0]["function"]["arguments"]) == call["arguments"]
    for command in (["convert", "--format", "ale"], ["view"], ["tables"]):
        assert cli(*command, "run.json", "--out", "out/").status == 0


def test_the_command_starts_without_typing_extensions_and_leaves_it_importable():
    code = "import sys; from eatif.cli.main import main; main(); assert 'typing_extensions' not in sys.modules; "
    command = [sys.executable, "-c", code + "import typing_extensions", "convert", "--out", "-"]
    done = subprocess.run([*command, SAMPLES / "claude-code" / "session.jsonl"], capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)


def test_the_installed_command_cleans_up_flushes_and_gives_its_status(tmp_path):
    code = "import atexit; from eatif.cli.main import run; atexit.register(print, 'cleaned up'); run()"
    command = [sys.executable, "-c", code, "convert", tmp_path / "absent.jsonl"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONUNBUFFERED": ""})
    assert (done.returncode, done.stdout) == (1, "cleaned up\n")
