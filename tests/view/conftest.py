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
def context(browser, tmp_path):
    """The test fails if a page makes a request, or logs anything."""
    context, noise = browser.new_context(offline=True), []
    context.set_default_timeout(15_000)
    own = (tmp_path / "page.html").as_uri(), (tmp_path / "host.html").as_uri()
    context.on("request", lambda request: request.url.startswith(own) or noise.append(request.url))
    context.on("console", lambda message: noise.append(message.text))
    context.on("weberror", lambda error: noise.append(error.error.stack))
    context.on("dialog", lambda dialog: (noise.append(dialog.message), dialog.dismiss()))
    yield context
    context.close()
    assert noise == []


@pytest.fixture
def view(context, tmp_path):
    """Opens the page of an input."""

    def open_page(path, fragment="", **options):
        file = tmp_path / "page.html"
        file.write_bytes(eatif.render_page(path, **options).encode())
        page = context.new_page()
        page.goto(file.as_uri() + fragment)
        return page

    return open_page
