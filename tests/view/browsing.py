"""What a reader does with a page, and sees in it."""

from tests.view.documents import write_trajectory


def search(page, text):
    page.fill("#search", text)
    page.press("#search", "Enter")
    return matches(page)


def matches(page):
    return page.eval_on_selector_all("#matches .step", "steps => steps.map(step => step.dataset.step)")


def tiles(page):
    rows = page.eval_on_selector_all("#totals > div", "all => all.map(t => [...t.children].map(n => n.textContent))")
    return {name: values for name, *values in rows}


def is_in_view(page, selector):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    top = page.locator(selector).bounding_box()["y"]
    return page.locator("nav").bounding_box()["height"] <= top < page.viewport_size["height"]


def unfold_everything(page):
    page.click("#unfold")
    while page.locator("details:not([open])").count():
        page.locator("details:not([open]) > summary").first.click()


def long_run(folder):
    steps = [{"message": f"Turn {n}.", "metrics": {"prompt_tokens": 9000 if n == 3210 else 10}} for n in range(1, 5001)]
    return write_trajectory(folder, *steps)


def diff_rows(page):
    return page.eval_on_selector_all(".diff > div", "rows => rows.map(row => `${row.className} ${row.textContent}`)")
