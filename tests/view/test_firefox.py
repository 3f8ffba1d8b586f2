"""Opening and saving in Firefox, through its own remote protocol."""

import shutil
import socket
import zipfile

import pytest

import eatif
from tests.support import SAMPLES
from tests.view.documents import SESSION

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def firefox(downloads, tmp_path_factory):
    from marionette_driver.marionette import Marionette

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "firefox is not on PATH"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    preferences = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    log = str(tmp_path_factory.mktemp("firefox") / "gecko.log")
    driver = Marionette("127.0.0.1", port, bin=program, headless=True, prefs=preferences, gecko_log=log)
    driver.start_session()
    yield driver
    driver.quit(in_app=False)
    driver.cleanup()


def opened(firefox, folder, path, fragment=""):
    file = folder / "page.html"
    file.write_text(eatif.render_page(path), "utf-8")
    firefox.navigate(file.as_uri() + fragment)
    return lambda selector: firefox.find_element("css selector", selector)


def saved(firefox, find, format, file):
    from marionette_driver import Wait

    find(f"#save-{format}").click()
    is_whole = Wait(firefox, timeout=30).until
    is_whole(lambda _: file.exists() and file.stat().st_size and not list(file.parent.glob("*.part")))
    return file


def test_a_log_opens_at_a_match_in_a_subagent_and_is_saved(firefox, downloads, tmp_path):
    find = opened(firefox, tmp_path, SESSION, "#subagent-1-step-2?mark=e")
    assert find("#cost dd").text == "$0.0498"
    assert find("#subagent-1-step-2.current mark").is_displayed()
    for format in ("eatif", "atif"):
        expected = eatif.convert(SESSION, format=format).save(f"{tmp_path}/out/")
        assert saved(firefox, find, format, downloads / expected.name).read_bytes() == expected.read_bytes()


def test_an_ale_run_shows_its_screenshot_and_is_saved_with_it(firefox, downloads, tmp_path):
    run = SAMPLES / "ale" / "run"
    find, conversion = opened(firefox, tmp_path, run), eatif.convert(run)
    assert find("img").get_property("naturalWidth") > 0
    with zipfile.ZipFile(saved(firefox, find, "eatif", downloads / f"{conversion.name}.eatif.zip")) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    assert members == {f"{conversion.name}.eatif.json": b"".join(conversion.chunks())} | conversion.media
