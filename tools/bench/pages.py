"""`view` of a large job, and how long Chromium takes to open its index and a long run's page."""

import shutil
import sys
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

import eatif as api
from tools.bench.claude_logs import write_session
from tools.bench.jobs import write_job
from tools.bench.measure import Bench, eatif, row, size_of, table

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_FLAGS = ("--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update")
_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def run(bench: Bench) -> None:
    from playwright.sync_api import sync_playwright

    trials, steps = bench.sized(5_000), bench.sized(5_000)
    job, pages = write_job(bench.folder / "job", trials), bench.folder / "pages"
    log, long_page = write_session(bench.folder / "long.jsonl", steps), bench.folder / "long.html"
    api.write_pages(job, pages)
    long_page.write_text(api.render_page(log), encoding="utf-8")

    table("Writing pages", "Command", "CPU time and memory")
    commands = {
        f"`view` of {trials:,} trials": eatif("view", job, "--out", "pages/"),
        "The same again": eatif("view", job, "--out", pages),
        f"`view` of a log of {steps:,} turns": eatif("view", log),
    }
    for name, cost in bench.side_by_side(commands).items():
        row(name, cost)

    table("Opening pages", "Page", "Size", "Main-thread time")
    index = pages / "index.html"
    loads = {
        f"The index of {trials:,} runs": (index, "", ".runs tbody tr"),
        "Its grid": (index, "#view=grid", ".grid .mark"),
        "Its plot": (index, "#view=plot", ".plot circle"),
        f"A run of {steps:,} turns": (long_page, "", "#step-1"),
    }
    chromium = shutil.which("chromium") or sys.exit("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=_FLAGS)
        for name, (file, address, content) in loads.items():
            seconds = median(_main_thread_time(browser, file, address, content) for _ in range(bench.runs))
            row(name, size_of(file), f"{seconds:.2f} s")


def _main_thread_time(browser: "Browser", file: Path, address: str, content: str) -> float:
    """The CPU seconds of a new renderer's main thread, from its start until `content` is painted."""
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable")
        page.goto(file.as_uri() + address)
        page.locator(content).first.wait_for()
        page.evaluate(_PAINTED)
        metrics = {metric["name"]: metric["value"] for metric in tools.send("Performance.getMetrics")["metrics"]}
        return float(metrics["ThreadTime"])
