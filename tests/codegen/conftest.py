import pytest

from tests.codegen.generated_code import imported
from tests.support import ROOT


@pytest.fixture(scope="session")
def pydantic_package():
    return imported(ROOT / "generated" / "models" / "eatif_pydantic")


@pytest.fixture(scope="session")
def msgspec_package():
    return imported(ROOT / "generated" / "models" / "eatif_msgspec")
