import pytest

import eatif

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(200, 256))
KEY = "sk-ant-api03-" + "Zq7Lm2Xw9Rt4" * 8


@pytest.fixture
def run():
    builder = eatif.Builder("baker", "1.0", model="claude-sonnet-4-6")
    builder.prompt("Bake")
    return builder
