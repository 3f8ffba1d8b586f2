"""A team's policy, and the checks across a delivery."""

import json
import re

import pytest

import eatif
from eatif.formats.ale.episode import Episode
from eatif.formats.sources import is_named_as_trajectory
from tests.ale.runs import RUN, copy_of_run
from tests.support import ROOT, SAMPLES, write_lines
from tests.validation.documents import agent, as_text, call, places, trajectory, user, write

REQUIREMENTS = ROOT / "examples" / "requirements"
TOKEN = "gh" + "p_" + "Ab3dE6gH9" * 4
COUNTS = {"prompt_tokens": 1, "completion_tokens": 1}


def test_codes_are_ignored_or_made_errors(cli, tmp_path):
    write(tmp_path / "run.json", trajectory(user(other=1), session_id=None))
    assert cli("validate", "run.json", "--strict", "--ignore", "unknown-field,no-session-id")[:2] == (0, "")
    status, out, _ = cli("validate", "run.json", "--ignore", "unknown-field", "--error", "no-session-id")
    assert (status, re.findall(r"\w+\[.*?\]", out)) == (1, ["error[no-session-id]"])


def test_an_error_that_is_off_by_default_is_checked_alone():
    data = trajectory(agent(tool_calls=[call()], timestamp="2026-03-02"), user(message=TOKEN, timestamp="2026-03-01"))
    assert eatif.validate(data).findings == []
    report = eatif.validate(data, error=["result-count", "credential"])
    assert (report.valid, sorted(report.counts)) == (False, ["credential", "result-count"])


def test_the_policy_holds_for_an_ale_run(tmp_path):
    run = copy_of_run(tmp_path, "run.json")
    assert eatif.validate(run, ignore="ale-missing-file").valid != eatif.validate(run).valid
    assert eatif.validate(RUN, require={"required": ["notes"]}).counts == {"unmet-requirement": 1}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--ignore", "step-ordr"], 'did you mean "step-order"'),
        (["--ignore", "invalid-json"], "cannot be ignored"),
        (["--ignore", "step-order", "--error", "step-order"], "both"),
    ],
)
def test_a_wrong_code_is_a_wrong_call(cli, options, words):
    status, _, err = cli("validate", ".", *options)
    assert status == 2 and words in err


@pytest.mark.parametrize("pattern", ["drafts", "runs/drafts/", "*.tmp.json", "drafts/*.json"])
def test_excluded_files_are_counted_as_skipped(cli, tmp_path, pattern):
    write(tmp_path / "runs/drafts.json", trajectory())
    write(tmp_path / "runs/drafts/a.tmp.json", trajectory(user(step_id=2)))
    status, _, err = cli("validate", "runs", "--exclude", pattern, "--show-skipped")
    assert (status, err.splitlines()[-1]) == (0, "checked 1: 1 valid; 1 skipped")
    assert cli("validate", "runs/drafts/a.tmp.json", "--exclude", pattern).status == 0
    assert cli("validate", "runs/drafts", "--exclude", pattern).status == 1


@pytest.mark.parametrize(
    ("name", "meets", "fails", "pointer"),
    [
        (
            "agent-steps-have-metrics",
            trajectory(user(), agent(metrics=COUNTS), agent(llm_call_count=0)),
            trajectory(subagent_trajectories=[trajectory(agent(metrics=None), trajectory_id="sub")]),
            "/subagent_trajectories/0/steps/0/metrics",
        ),
        ("is-eatif", trajectory(extra={"eatif": {"version": "EATIF-v1.0"}}), trajectory(extra={"a": 1}), "/extra"),
        (
            "has-task-and-reward",
            trajectory(extra={"task_path": "rye", "reward": 0}),
            trajectory(extra={"task_path": "rye", "reward": None}),
            "/extra/reward",
        ),
    ],
)
def test_the_ready_requirements(name, meets, fails, pointer):
    schema = REQUIREMENTS / f"{name}.schema.json"
    assert eatif.validate(as_text(meets), require=schema).findings == []
    (finding,) = eatif.validate(as_text(fails), require=schema).findings
    assert (finding.code, finding.pointer) == ("unmet-requirement", pointer)
    assert json.loads(schema.read_bytes())["title"] in finding.message


def test_settings_come_from_the_nearest_pyproject_and_a_flag_wins(cli, tmp_path, monkeypatch):
    write(tmp_path / "notes.schema.json", {"required": ["notes"]})
    write(tmp_path / "runs/a.json", trajectory(session_id=None))
    (tmp_path / "runs/pyproject.toml").write_text("[project]\nname = 'other'\n")
    (tmp_path / "pyproject.toml").write_text(
        '[tool.eatif]\nstrict = true\nignore = ["no-session-id"]\nrequire = ["notes.schema.json"]\n'
    )
    monkeypatch.chdir(tmp_path / "runs")

    def found(*options):
        status, out, _ = cli("validate", "a.json", *options)
        return status, re.findall(r"\w+\[.*?\]", out)

    assert found() == (1, ["error[unmet-requirement]"])
    assert found("--error", "no-session-id") == (1, ["error[no-session-id]", "error[unmet-requirement]"])
    assert found("--ignore", "unmet-requirement") == (1, ["warning[no-session-id]"])
    assert (
        found("--ignore", "unmet-requirement", "--no-strict") == found("--isolated") == (0, ["warning[no-session-id]"])
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ignor = []", 'did you mean "ignore"'),
        ('error = ["nothing"]', 'no code is named "nothing"'),
        ('strict = "yes"', "bool"),
        ('report = "pdf"', "no report"),
        ("strict = ", "not TOML"),
    ],
)
def test_a_wrong_setting_is_an_error(cli, tmp_path, line, words):
    (tmp_path / "pyproject.toml").write_text(f"[tool.eatif]\n{line}\n")
    status, _, err = cli("validate", ".")
    assert status == 2 and "pyproject.toml: " in err and words in err


def test_a_teams_schema_does_not_see_the_keys_that_atif_and_eatif_define():
    closed = {"additionalProperties": False, "required": ["ours"], "properties": {"ours": {}}}
    extras = dict.fromkeys(("trajectory", "step", "metrics", "final_metrics"), closed)
    compacted = trajectory(
        user(source="system", extra={"context_management": {"type": "compaction"}}),
        extra=dict.fromkeys(Episode.__struct_fields__),
    )
    for source in (
        compacted,
        eatif.convert(SAMPLES / "claude-code/session.jsonl").trajectory,
        eatif.convert(RUN).trajectory,
    ):
        assert eatif.validate(source, extras=extras).valid


def test_a_teams_schema_sees_a_defined_key_that_it_names():
    extras = {"trajectory": {"properties": {"reward": {"maximum": 1}}}}
    assert places(eatif.validate(trajectory(extra={"reward": 2}), extras=extras).findings) == [
        ("team-extra", "/extra/reward")
    ]


@pytest.mark.parametrize("jobs", [1, 2])
def test_duplicates_are_found_across_files_and_layouts(tmp_path, jobs):
    run, other = (trajectory(user(message="é"), agent(tool_calls=[call(arguments={"a": n})])) for n in (1, 2))
    (tmp_path / "a.json").write_text(json.dumps(run, ensure_ascii=False, sort_keys=True), encoding="utf-8")
    write(tmp_path / "a2.eatif.json", run | {"extra": {"eatif": {"version": "EATIF-v1.0"}}})
    write_lines(tmp_path / "b.jsonl", [other, run | {"session_id": "new"}, other])
    *sound, lines = eatif.validate_all(tmp_path, error=["duplicate-trajectory"], jobs=jobs)
    assert [report.findings for report in sound] == [[], []]
    assert [(found.line, found.message.split("/")[-1]) for found in lines.findings] == [
        (2, "a.json again"),
        (3, "b.jsonl:1 again"),
    ]
    assert (lines.valid, lines.checked, lines.with_errors) == (False, 3, 2)


def test_a_linked_file_outside_the_folder_is_not_opened(tmp_path):
    write(tmp_path / "other.json", {})
    assert (
        eatif.validate(write(tmp_path / "in/a.json", trajectory(continued_trajectory_ref="../other.json"))).findings
        == []
    )


@pytest.mark.parametrize("report", ["text", "json", "github", "sarif", "junit", "markdown"])
def test_no_report_shows_a_credential(cli, tmp_path, report):
    step = agent(tool_calls=[call(arguments=f"{'x' * 30} {TOKEN}")], extra={TOKEN: 1}, **{TOKEN: 2})
    write(tmp_path / "run.json", trajectory(step))
    _, out, err = cli("validate", "run.json", "--credentials", "--report", report)
    assert "3  warning[credential]" in err and "/steps/0/tool_calls/0/arguments" in out and "github" in out
    assert TOKEN[4:13] not in out + err


def test_credentials_are_found_in_any_step_and_around_the_steps():
    child = trajectory(*[user()] * 40, user(message=TOKEN), trajectory_id="child", notes=TOKEN)
    data = trajectory(subagent_trajectories=[child], extra={"steps": [TOKEN]})
    assert [pointer for _, pointer in places(eatif.validate(data, credentials=True).findings)] == [
        "/extra/steps/0",
        "/subagent_trajectories/0/notes",
        "/subagent_trajectories/0/steps/40/message",
    ]


def test_what_is_redacted_already_is_no_credential():
    redacted = eatif.convert(trajectory(user(message=f"export GITHUB_TOKEN={TOKEN}"))).trajectory
    assert eatif.validate(redacted, credentials=True).findings == []


@pytest.mark.parametrize(
    "name",
    ["a/trajectory.cont-1.json", "trajectory.summarization-1-summary.json", "a.eatif.jsonl.zst", "package.json"],
)
def test_the_hook_takes_the_files_that_are_named_as_trajectories(name):
    pattern = re.search("files: (.*)", (ROOT / ".pre-commit-hooks.yaml").read_text())[1]
    assert bool(re.search(pattern, name)) == is_named_as_trajectory(name) == (name != "package.json")
