"""`chat-hf` rows in `datasets`, and in the chat templates that TRL ships."""

import importlib.util
import json
import re
from pathlib import Path

import pytest

from tests.support import SAMPLES

pytestmark = pytest.mark.training

# What a template says of a conversation that its model cannot have.
REFUSALS = "only supports single tool-calls"


@pytest.fixture
def rows(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    import datasets

    cli("convert", SAMPLES, "--format", "chat-hf", "--out", "rows.jsonl")
    path = tmp_path / "rows.jsonl"
    loaded = datasets.load_dataset("json", data_files=str(path), split="train", cache_dir=str(tmp_path / "cache"))
    assert loaded.to_list() == list(map(json.loads, path.read_bytes().splitlines()))
    return [row for row in loaded if all(isinstance(message["content"], str) for message in row["messages"])]


def templates():
    """Found without importing TRL, which needs torch."""
    folder = Path(importlib.util.find_spec("trl").origin).with_name("chat_templates")
    return {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("*.jinja")}


@pytest.mark.parametrize("family", ["qwen", "llama", "glm"])
def test_rows_render_with_their_arguments_encoded_once(rows, family):
    from jinja2 import TemplateError
    from transformers.utils.chat_template_utils import render_jinja_template

    with_calls = 0
    for name, template in templates().items():
        for row in rows if name.startswith(family) else ():
            try:
                (text,), _ = render_jinja_template(
                    [row["messages"]], row["tools"], chat_template=template, bos_token=""
                )
            except TemplateError as error:
                assert re.search(REFUSALS, str(error)), (name, row["source"])
                continue
            calls = [call["function"] for message in row["messages"] for call in message.get("tool_calls", ())]
            for key in (key for call in calls for key in call["arguments"]) if "tool_calls" in template else ():
                assert re.search(rf'"{key}": |<parameter={key}>|<arg_key>{key}<', text), (name, row["source"], key)
                with_calls += 1
    assert with_calls
