import json
import re

import pytest

import eatif
from eatif.base.schemas import schema_names
from tests.codegen.generated_code import trajectory
from tests.codegen.node import type_errors, typescript_verdicts
from tests.codegen.test_team_schemas import AWKWARD_TEXTS, NOTES, REVIEW, RIGHT_EXTRAS, VARIED, WRONG_EXTRAS
from tests.support import SAMPLES

NARROWING = """
import type { ContentPart, Step } from "./index.js";

export function shown(part: ContentPart): string {
  if (part.type === "text") return part.text.trim();
  return part.type === "audio" ? `${part.source.duration_sec}` : part.source.path;
}
export const none = (step: Step): null | undefined => (step.source === "agent" ? null : step.metrics);
export const who = (step: Step): string | undefined => step.extra?.reviewer;
export const run = (step: Step): number | undefined => step.extra?.["ci-run"]?.id;
"""


def write_value(path, text):
    path.write_text(f'import type {{ Trajectory }} from "./index.js";\nexport const run: Trajectory = {text};', "utf-8")


@pytest.mark.parametrize("name", schema_names())
def test_every_schema_declares_the_names_that_it_has(tmp_path, name):
    (index,) = eatif.generate("typescript", tmp_path, schema=name)

    declared = set(re.findall(r"^export \w+ (\w+)", index.read_text("utf-8"), re.MULTILINE))

    named = {key for key, node in eatif.schema(name)["definitions"].items() if "description" in node}
    extras = {f"{key.removesuffix('Extension')}Extra" for key in named if key.endswith("Extension")}
    assert {key for key in declared - named if not re.fullmatch(r"\w*(Step|ContentPart)(Fields)?", key)} == extras
    assert named <= declared


@pytest.mark.node
@pytest.mark.parametrize("target", ["typescript", "zod"])
def test_tsc_accepts_every_schemas_module(tmp_path, target):
    for name in schema_names():
        eatif.generate(target, tmp_path / name, schema=name, with_validator=True)

    assert type_errors(tmp_path) == []


@pytest.mark.node
@pytest.mark.parametrize("target", ["typescript", "zod"])
def test_unions_narrow_and_the_teams_keys_are_typed(tmp_path, target):
    eatif.generate(target, tmp_path, extra={"step": REVIEW})
    (tmp_path / "use.ts").write_text(NARROWING)

    assert type_errors(tmp_path) == []


@pytest.mark.node
def test_zod_and_ajv_apply_the_teams_schemas(tmp_path):
    right = [trajectory(extra=extra) for extra in RIGHT_EXTRAS] + [trajectory(metrics={"extra": NOTES})]
    wrong = [trajectory(extra=extra) for extra in WRONG_EXTRAS]
    wrong += [trajectory(metrics={"extra": NOTES | change}) for change in ({"code": "12"}, {"scores": {"a": 2}})]

    by_zod, by_ajv = typescript_verdicts(tmp_path, right + wrong, extra={"step": REVIEW, "metrics": VARIED})

    assert by_zod == by_ajv == [True] * len(right) + [False] * len(wrong)


@pytest.mark.node
def test_the_text_of_a_schema_stays_text(tmp_path):
    texts = [*AWKWARD_TEXTS, "*/ LEAK /*", "${LEAK} `LEAK` $FACTS $ROOT"]
    fields = {text: {"description": text, "enum": texts} for text in texts}
    fields["matched"] = {"type": "string", "pattern": "/'\"\nLEAK"}
    schema = {"title": "Record", "description": texts[-2], "properties": fields}
    documents = [trajectory(extra={text: text for text in texts}), trajectory(extra={texts[-1]: "other"})]

    assert typescript_verdicts(tmp_path, documents, extra={"step": schema}) == ([True, False], [True, False])


@pytest.mark.node
def test_tsc_accepts_real_exports_and_refuses_wrong_ones(tmp_path):
    eatif.generate("typescript", tmp_path)
    for format in ("eatif", "atif"):
        export = eatif.convert(SAMPLES / "claude-code" / "session.jsonl", format=format).trajectory
        write_value(tmp_path / f"{format}.ts", eatif.dumps(export))
    write_value(tmp_path / "own_keys.ts", json.dumps(trajectory(extra={"ours": 1, "eatif": {"later": True}})))
    wrong = {
        "source.ts": {"source": "environment"},
        "misspelt.ts": {"mesage": "Hello"},
        "kind.ts": {"extra": {"eatif": {"kind": "chat"}}},
        "user.ts": {"source": "user", "metrics": {}},
        "part.ts": {"message": [{"type": "text"}]},
        "tokens.ts": {"metrics": {"prompt_tokens": "5"}},
    }
    for name, fields in wrong.items():
        write_value(tmp_path / name, json.dumps(trajectory(**fields)))

    assert {error.partition("(")[0] for error in type_errors(tmp_path)} == wrong.keys()
