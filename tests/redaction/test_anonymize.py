"""--anonymize and --redact-pattern, in every output."""

import re
from pathlib import Path

import pyarrow.parquet
import pytest

import eatif
from eatif.redaction.redactor import Redactor
from tests.ale.runs import check_run
from tests.support import codes, write_lines

OUTPUT = """\
mbaker@ovenbox:~/shop$ git log
Author: Marta Baker <marta@mill.test>
Thanks, Marta Baker. ovenbox is ready, mbaker. See ACME-1234."""
PRIVATE = re.compile("mbaker|ovenbox|marta|ACME-1", re.IGNORECASE)
OPTIONS = "--anonymize", "--redact-pattern", r"ACME-\d+"


def write_log(path, session="ACME-1234"):
    envelope = {"sessionId": session, "cwd": "/home/mbaker/shop", "timestamp": "2027-01-02T03:04:05Z"}
    call = {"type": "tool_use", "id": "a", "name": "Bash", "input": {"command": "git log"}}
    messages = [
        ("user", "I am mbaker"),
        ("assistant", [call, {"type": "novel"}]),
        ("user", [{"type": "tool_result", "tool_use_id": "a", "content": OUTPUT}]),
    ]
    records = [
        {"type": role, "uuid": str(index), "message": {"role": role, "content": content}, **envelope}
        for index, (role, content) in enumerate(messages)
    ]
    return write_lines(path, records)


def everything_in(folder):
    files = [path for path in Path(folder).rglob("*") if path.is_file() and "origin_log" not in path.parts]
    assert files
    return " ".join(
        f"{path} {pyarrow.parquet.read_table(path).to_pylist() if path.suffix == '.parquet' else path.read_text()}"
        for path in files
    )


@pytest.mark.parametrize(
    "form",
    [
        "/home/§/shop",
        "file:///Users/§/shop",
        "C:\\Users\\§\\shop",
        "a\\n/mnt/c/Users/§",
        ".claude/projects/-Users-§-shop/",
        "uid=1000(§) gid=1000(§)",
        "USER=§",
        "drwxr-xr-x 2 § staff 64 Jan 2",
        "\x1b[32m§@box\x1b[0m:\x1b[34m~\x1b[0m$ ls",
        "[root@§ shop]# ls",
        "ssh -i key.pem root@§",
        "Linux § 6.1.0-13-amd64",
        "HOSTNAME=§",
        "Co-authored-by: § <a@mill.test>",
        'git config --global user.name "§"',
        "[user]\n\tname = §",
        "3fa9c21d (§ 2027-01-02 03:04:05 +0000 1) import os",
    ],
)
def test_a_name_that_its_place_gives_away_goes_everywhere(form):
    redactor = Redactor(anonymize=True)
    redacted = redactor.value({"later": "ask quince7", "first": form.replace("§", "quince7")})
    assert "quince7" not in str(redacted)
    assert redactor.value(redacted) == redacted


def test_the_answer_to_whoami_is_a_name():
    assert "quince" not in str(Redactor(anonymize=True).value([{"command": "whoami"}, {"content": "quince\n"}]))


@pytest.mark.parametrize(
    "text",
    ["git@github.com:mill/shop", "logo@2x.png", "react@18.2.0", "a\\n@pytest.mark.slow", "src/home/index.ts", "/root"],
)
def test_what_names_nobody_stays(text):
    assert Redactor(anonymize=True).value(text) == text


def test_an_account_that_is_a_word_goes_only_from_its_folder():
    assert re.fullmatch(r"/home/user-\w{8}: a test", Redactor(anonymize=True).value("/home/test: a test"))


def test_placeholders_depend_on_the_key(monkeypatch):
    def placeholder(key):
        return Redactor(anonymize=key).value("marta@mill.test")

    assert len({placeholder(True), placeholder("rye"), placeholder("spelt")}) == 3
    monkeypatch.setenv("EATIF_ANONYMIZE_KEY", "rye")
    assert placeholder(True) == placeholder("rye")


@pytest.mark.parametrize(
    "command",
    [*(f"convert --format {name}" for name in ("eatif", "atif", "ale", "chat")), "view", "tables", "pack --task t"],
)
@pytest.mark.parametrize("is_atif", [False, True])
def test_no_output_and_no_name_of_one_holds_a_name(cli, tmp_path, command, is_atif):
    log = write_log(tmp_path / "mbaker/mbaker-ovenbox.jsonl")
    if is_atif:
        log = eatif.convert(log).save(log.with_suffix(".json"))
    assert cli(*command.split(), log, "--out", "plain/").status == 0
    assert PRIVATE.search(everything_in("plain"))
    assert cli(*command.split(), log, "--out", "out/", *OPTIONS).status == 0
    assert PRIVATE.findall(everything_in("out")) == []


def test_a_batch_has_one_placeholder_for_a_value_and_is_remade_when_the_options_change(tmp_path):
    for number in range(4):
        write_log(tmp_path / f"logs/{number}.jsonl", f"session-{number}")

    def written(**options):
        return len(eatif.convert_all(tmp_path / "logs", tmp_path / "out", jobs=2, **options).written)

    assert [written(), written(anonymize=True), written(anonymize=True)] == [4, 4, 0]
    found = set(re.findall(r"(\w+)-([0-9a-f]{8})\b", everything_in(tmp_path / "out")))
    assert sorted(kind for kind, _ in found) == ["email", "host", "person", "user"]
    assert [written(redact_patterns=[pattern]) for pattern in ("a1", "a1", "a2")] == [4, 0, 4]


def test_a_run_is_anonymized_apart_from_its_origin_log_and_says_so(tmp_path):
    log = write_log(tmp_path / "log.jsonl")
    options = {"anonymize": True, "redact_patterns": [r"ACME-\d+"], "config": {"home": "/home/mbaker"}}
    with eatif.RunWriter(tmp_path / "runs", agent="a", task="ACME-1/x", log=log, **options) as run:
        run.event("note", text="mbaker mailed marta@mill.test")
    assert PRIVATE.findall(everything_in(tmp_path / "runs")) == []
    assert (check_run(run.folder), codes(run)[-1]) == ([], "ale-private-origin-log")


def test_a_bad_pattern_is_a_usage_error(cli, tmp_path):
    outcome = cli("convert", write_log(tmp_path / "log.jsonl"), "--redact-pattern", "(")
    assert (outcome.status, "no regular expression" in outcome.err) == (2, True)


def test_an_output_that_was_named_for_something_private_does_not_stay_beside_the_new_one(tmp_path):
    write_log(tmp_path / "logs/a.jsonl")
    eatif.convert_all(tmp_path / "logs", tmp_path / "out")
    eatif.convert_all(tmp_path / "logs", tmp_path / "out", anonymize=True, redact_patterns=[r"ACME-\d+"])
    assert PRIVATE.findall(everything_in(tmp_path / "out")) == []


def test_a_journal_is_anonymized_as_its_run_is(tmp_path):
    with eatif.Builder("baker", "1", out=tmp_path / "run.json", anonymize=True) as run:
        run.prompt("Mail rye.baker@bakery.org about /home/ryebaker/loaf.toml")
        journaled = eatif.convert(run.journal.read_bytes()).trajectory.steps[0].message
    assert "baker" not in journaled and eatif.load(tmp_path / "run.json").steps[0].message == journaled
