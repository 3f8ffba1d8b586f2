import pytest
from hypothesis import HealthCheck, settings

from eatif.cli.main import main
from eatif.readers.harnesses import HARNESSES
from tests.support import Outcome

pytest_plugins = ["tests.emulators"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def store_variables():
    """With none of them set, a store asks for every variable that could move it."""
    asked = []
    for harness in HARNESSES.values():
        for store in harness.stores:
            store.places(asked.append)
    return asked


@pytest.fixture(autouse=True, scope="session")
def no_cache_between_tests():
    """Fixtures of a wider scope run before `isolated_environment`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EATIF_NO_CACHE", "1")
        yield


@pytest.fixture(autouse=True)
def isolated_environment(request, monkeypatch, tmp_path_factory):
    """No test sees the harness stores or the cache of whoever runs it, or the time of day."""
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    monkeypatch.setenv("EATIF_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.delenv("EATIF_NO_CACHE", raising=False)
    if request.node.get_closest_marker("packaging"):  # pip needs its own settings
        return
    home = str(tmp_path_factory.mktemp("home"))
    monkeypatch.setenv("HOME", home)
    monkeypatch.setenv("USERPROFILE", home)
    for name in store_variables():
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(capfd, monkeypatch, tmp_path):
    """Runs the command in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capfd.readouterr())

    return run


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="write tests/stability/golden again")
