"""A harness is one package and one row."""

import ast
import subprocess
import sys

import pytest

from eatif.formats.ale.tokens import ale_name, harness_key
from eatif.readers.detect import harness_of
from eatif.readers.harnesses import ATIF_HARNESSES, HARNESSES
from eatif.readers.kit.reading import Log
from tests.readers.figures import every_sample
from tests.support import ROOT, SAMPLES, write_lines

SOURCE = ROOT / "src/eatif"


def package_of(key):
    return key.replace("-", "_")


@pytest.fixture(scope="module")
def strings():
    """The string constants of each source file."""
    return {
        path.relative_to(SOURCE).as_posix(): {
            node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Constant)
        }
        for path in SOURCE.rglob("*.py")
    }


def readers_imported_by(code, *arguments):
    command = [sys.executable, "-c", f"import sys; {code}; print(*sys.modules)", *arguments]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    return [key for key in HARNESSES if f"eatif.readers.{package_of(key)}" in modules]


@pytest.mark.parametrize("key", HARNESSES)
def test_a_key_is_named_only_by_its_package_and_its_row(key, strings):
    naming = {path for path, constants in strings.items() if {key, package_of(key), ale_name(key)} & constants}
    outside = {path for path in naming if not path.startswith(f"readers/{package_of(key)}/")}
    in_harbors_atif = {"model/usage.py"} if key == "opencode" else set()  # a name that Harbor's converter gives
    assert outside == {"readers/harnesses.py"} | in_harbors_atif


def test_each_package_has_its_row():
    packages = {path.parent.name for path in SOURCE.glob("readers/*/__init__.py")} - {"kit", "dialects"}
    assert packages == set(map(package_of, HARNESSES))
    assert [harness.key for harness in HARNESSES.values()] == list(HARNESSES)


def test_the_keys_are_known_without_importing_a_reader():
    code = "from eatif.readers.harnesses import HARNESSES as H; assert 'pi' in H and list(H) and not H.get('other')"
    assert readers_imported_by(code) == []


@pytest.mark.parametrize("name", ["session.jsonl", "stream.jsonl"])
def test_converting_a_claude_code_log_imports_no_other_reader(name):
    code = "from eatif.cli.main import main; assert main(['convert', sys.argv[1], '--out', '-']) == 0"
    assert readers_imported_by(code, SAMPLES / "claude-code" / name) == ["claude-code"]


@every_sample
def test_a_sample_is_its_own_harnesss(sample):
    assert harness_of(sample).key == sample.parent.name


def test_a_stream_that_names_another_program_is_not_claude_codes(tmp_path):
    answer = {"type": "assistant", "parent_tool_use_id": None, "message": {"id": "msg_1", "content": []}}
    opening = {"type": "system", "subtype": "init", "session_id": "s"}
    for name, key in [("claude_code", "claude-code"), ("qwen_code", "qwen-code"), ("other", None)]:
        harness = harness_of(write_lines(tmp_path / "log.jsonl", [opening | {f"{name}_version": "1.0"}, answer]))
        assert (harness and harness.key) == key


def test_a_harness_need_not_say_that_its_logs_stand_alone():
    log, harness = Log(SAMPLES / "pi/session.jsonl"), HARNESSES["pi"]
    assert (harness.parent_log(log), harness.conversations(log)) == (None, [])


@pytest.mark.parametrize("key", [*HARNESSES, *ATIF_HARNESSES, "unknown"])
def test_ales_name_leads_back_to_the_key(key):
    assert harness_key(ale_name(key)) == harness_key(ale_name(key).replace("-", "_")) == key
