"""Each chore is a session. `nox` alone runs those that need nothing but Python and pip."""

import os

import nox

nox.options.sessions = ["lint", "stale", "tests"]
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = True

HARBOR = "harbor==0.26.0"
NEWER_PYTHON = "3.13"


def install_for_tests(session: nox.Session, *more: str) -> None:
    session.install("-e", ".[test]", *more)


def run_marked(session: nox.Session, marker: str) -> None:
    session.run("pytest", "-n", "auto", "-m", marker, *session.posargs)


@nox.session
def tests(session: nox.Session) -> None:
    """The tests that need nothing but Python."""
    install_for_tests(session)
    session.run("pytest", "-n", "auto", *session.posargs)


@nox.session(python=NEWER_PYTHON)
def tests_3_13(session: nox.Session) -> None:
    """The same tests on a newer Python."""
    tests(session)


@nox.session
def lint(session: nox.Session) -> None:
    """ruff on all code, and mypy --strict and the import contract on the source."""
    install_for_tests(session, "nox", "import-linter>=2.3", "ruff==0.17.8", "types-jsonschema", "types-tqdm")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports", "--no-cache")


@nox.session
def generate(session: nox.Session) -> None:
    """Rebuild generated/ and the generated pages of docs/, from spec/ and the docstrings."""
    session.install("-e", ".[generate]", "genai-prices==0.4.2")
    session.run("python", "-m", "tools.generate", *session.posargs)


@nox.session
def stale(session: nox.Session) -> None:
    """Fail if a generated file differs from what `generate` would write."""
    session.posargs.append("--check")
    generate(session)


@nox.session
def corpus(session: nox.Session) -> None:
    """The tests that read the reference corpus in ../shared."""
    install_for_tests(session)
    run_marked(session, "corpus and not harbor and not node and not browser")


@nox.session(python=NEWER_PYTHON)
def harbor(session: nox.Session) -> None:
    """The tests that ask Harbor's own validator."""
    install_for_tests(session, HARBOR)
    run_marked(session, "harbor")


@nox.session
def node(session: nox.Session) -> None:
    """The TypeScript output, tsc, Zod and Ajv."""
    install_for_tests(session)
    session.run("npm", "ci", "--prefix", "tools/node", external=True)
    run_marked(session, "node")


@nox.session
def browser(session: nox.Session) -> None:
    """The page of `eatif view`, in headless Chromium and Firefox."""
    install_for_tests(session, "playwright", "marionette-driver")
    run_marked(session, "browser")


@nox.session
def kingfisher(session: nox.Session) -> None:
    """Redaction of vendors' tokens, judged offline by an independent scanner."""
    install_for_tests(session, "kingfisher-secret-scanner==1.5.0")
    run_marked(session, "kingfisher")


@nox.session
def sdks(session: nox.Session) -> None:
    """Builder with the providers' own objects, offline, and pyright on the docs' examples."""
    libraries = ("openai", "anthropic", "google-genai", "langchain-core", "pydantic-ai-slim")
    install_for_tests(session, *libraries, "pyright[nodejs]==1.1.414")
    run_marked(session, "sdks")


@nox.session
def training(session: nox.Session) -> None:
    """Rows of `chat-hf` in `datasets` and in TRL's chat templates, without torch."""
    install_for_tests(session, "datasets", "transformers", "jinja2")
    session.install("--no-deps", "trl==1.21.0")
    run_marked(session, "training")


@nox.session
def packaging(session: nox.Session) -> None:
    """Install the wheel, the sdist and the git URL in new environments, and use them."""
    install_for_tests(session, "build", "pipx", "uv")
    run_marked(session, "packaging")


@nox.session
def shells(session: nox.Session) -> None:
    """Completion, by pressing Tab in bash, zsh and fish."""
    install_for_tests(session, "pexpect")
    run_marked(session, "shells")


@nox.session(python=NEWER_PYTHON)
def bench(session: nox.Session) -> None:
    """Time every command beside the peers. Needs jq, npm and Chromium."""
    session.install(HARBOR, "atif-make==0.10.0", "harbor-atif2otel==0.1.1", "playwright", ".[all]")
    session.install("--force-reinstall", "--no-deps", ".")  # not editable, as users have it
    apart = session.create_tmp()  # atif-sql pins versions of its own
    session.run("python", "-m", "venv", apart)
    session.run(f"{apart}/bin/pip", "install", "atif-sql==0.4.0", external=True, silent=True)
    session.run("npm", "install", "--silent", "--prefix", apart, "ccusage@20.0.24", external=True)
    path = [
        session.bin,
        os.environ["PATH"],
        *(os.path.abspath(f"{apart}/{name}") for name in ("bin", "node_modules/.bin")),
    ]
    session.run("python", "-m", "tools.bench", *session.posargs, env={"PATH": os.pathsep.join(path)})
