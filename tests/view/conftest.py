import shutil

import pytest

import eatif

FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS.split())


@pytest.fixture
def view(browser, tmp_path):
    """Opens the page of an input. The test fails if the page makes a request, or logs anything."""
    context = browser.new_context(offline=True)
    context.set_default_timeout(15_000)
    file, noise = tmp_path / "page.html", []
    context.on("request", lambda request: request.url.startswith(file.as_uri()) or noise.append(request.url))
    context.on("console", lambda message: noise.append(message.text))
    context.on("weberror", lambda error: noise.append(error.error.stack))
    context.on("dialog", lambda dialog: (noise.append(dialog.message), dialog.dismiss()))

    def open_page(path, fragment="", **options):
        file.write_bytes(eatif.render_page(path, **options).encode())
        page = context.new_page()
        page.goto(file.as_uri() + fragment)
        return page

    yield open_page
    context.close()
    assert noise == []
