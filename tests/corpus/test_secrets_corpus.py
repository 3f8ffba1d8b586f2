import json

import pytest

import eatif
from tests.redaction.values import survives
from tests.support import SHARED, results, write_lines

pytestmark = pytest.mark.corpus


@pytest.mark.parametrize("is_atif", [False, True])
def test_each_case_is_redacted_or_kept(tmp_path, is_atif):
    cases = json.loads((SHARED / "cases/secrets.json").read_text())
    texts = [case["text"].replace("§", case["secret"]) for case in cases["redact"]] + cases["keep"]
    records = [("user", "Look around")]
    for index, text in enumerate(texts):
        records.append(
            ("assistant", [{"type": "tool_use", "id": f"c{index}", "name": "Bash", "input": {"command": text}}])
        )
        records.append(("user", [{"type": "tool_result", "tool_use_id": f"c{index}", "content": text}]))
    lines = [
        {"type": role, "sessionId": "s", "uuid": str(index), "message": {"role": role, "content": content}}
        for index, (role, content) in enumerate(records)
    ]
    path = write_lines(tmp_path / "session.jsonl", lines)
    if is_atif:
        path = eatif.convert(path, format="atif", redact=False).save(tmp_path)
    before, after = (eatif.convert(path, redact=redact).trajectory for redact in (False, True))
    for trajectory, left in ((before, cases["redact"]), (after, [])):
        text = eatif.dumps(trajectory)
        assert [case for case in cases["redact"] if survives(case["secret"], text)] == left
    assert [result.content for result in results(after)][-len(cases["keep"]) :] == cases["keep"]
