import re

import eatif
from eatif.base.schemas import schema_names
from tools.generate import fields

(PAGE,) = fields.outputs().values()


def test_every_field_of_every_schema_has_a_row():
    for name in set(schema_names()) - {"default"}:
        for owner, definition in eatif.schema(name)["definitions"].items():
            if "description" in definition:
                sections = "".join(re.findall(rf"### {owner}\n(.*?)(?:<a id|\Z)", PAGE, re.DOTALL))
                assert set(re.findall(r"^\| `(.+?)` \|", sections, re.MULTILINE)) >= set(
                    definition.get("properties", ())
                )


def test_a_row_gives_the_type_and_the_first_version():
    assert "| `llm_call_count` | integer ≥ 0 or null | no | v1.7 |" in PAGE


def test_every_link_has_one_target():
    anchors = re.findall(r'<a id="(.+?)">', PAGE)

    assert len(anchors) == len(set(anchors))
    assert set(re.findall(r"\]\(#(.+?)\)", PAGE)) <= set(anchors)
