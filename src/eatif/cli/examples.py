"""The examples that end each `--help`. The tests run them all, in the folder that `eatif samples` writes."""

EXAMPLES = {
    "eatif": {
        "eatif samples demo": "Write the files that the examples use. Run the others in that folder.",
        "eatif convert session.jsonl": "Turn a harness's log into a trajectory.",
        "eatif validate delivery/": "Check trajectories that someone sent you.",
        "eatif generate --target typescript --out types": "Write typed models for your team.",
        "eatif convert --help": "Show a command's options and examples.",
    },
    "eatif convert": {
        "eatif convert session.jsonl --out run.eatif.json": "Convert one log to EATIF.",
        "eatif convert session.jsonl --format atif --out run.atif.json": "Convert it to plain ATIF.",
        "eatif convert jobs/ --anonymize --out exports/": "Convert a whole folder, without names and addresses.",
        "eatif convert jobs/ --min-reward 1 --format chat --out train.jsonl": "Make training rows of passed runs.",
    },
    "eatif sessions": {
        "eatif sessions --since 7d": "List the conversations of the last week.",
        "eatif sessions --folder . --harness codex --json": "List those that Codex had in this folder, as JSON.",
    },
    "eatif export": {
        "eatif export 6c4e91a7": "Convert the conversation whose id starts like this.",
        "eatif export 6c4e91a7 --format atif --out -": "Print it as plain ATIF.",
    },
    "eatif validate": {
        "eatif validate run.atif.json": "Check one file.",
        "eatif validate delivery/ --credentials --strict": "Check a folder for credentials too, and fail on warnings.",
        "eatif validate delivery/ --report markdown": "Print a report to send back to whoever made the files.",
    },
    "eatif repair": {
        "eatif repair delivery/ --dry-run": "Show what can be mended, and what cannot.",
        "eatif repair delivery/run-2.json --out mended.json": "Write a mended copy of one file.",
    },
    "eatif strip": {
        "eatif strip run.eatif.json --out plain.json": "Write one trajectory as plain ATIF.",
        "eatif strip exports/ --out plain/": "Do so for every trajectory in a folder.",
    },
    "eatif verify": {
        "eatif verify run.eatif.json run.atif.json": "Check that the first, without its extensions, is the second.",
        "eatif verify exports/ plain/ --strict": "Check each file of one folder against its partner in another.",
    },
    "eatif schema": {
        "eatif schema": "List the schemas.",
        "eatif schema atif-v1.7": "Print one.",
    },
    "eatif generate": {
        "eatif generate --target pydantic --out trajectories": "Write a Python package of Pydantic models.",
        "eatif generate --target pydantic --out trajectories --check": "In CI, fail if that package is out of date.",
        "eatif generate --target zod --schema atif-v1.7 --out schemas": "Write Zod schemas for one version of ATIF.",
    },
    "eatif pack": {
        "eatif pack session.jsonl --task docs/readme --score 1 --out runs/": "Pack a log, with its task and score.",
        "eatif pack jobs/nightly/leap-year__1 --out runs/": "Pack a Harbor trial, which has its own.",
    },
    "eatif search": {
        'eatif search "README"': "Find a text in your own conversations.",
        'eatif search "" jobs/ --command pytest': "Find the steps of a job that ran a command.",
        'eatif search "" jobs/ --file "*.py" --min-reward 1': "Find where the runs that passed touched Python files.",
    },
    "eatif stats": {
        "eatif stats --since 30d --by week": "Show what your own conversations cost, week by week.",
        "eatif stats jobs/ --by task": "Show a job's pass rate and cost for each task.",
        "eatif stats jobs/ --by tool --report csv": "Print each tool's calls and errors as CSV.",
    },
    "eatif tables": {
        "eatif tables jobs/ --out tables/": "Write Parquet files for DuckDB or pandas.",
        "eatif tables jobs/ --no-tool-output --out small/": "Leave the tools' output out of them.",
    },
    "eatif view": {
        "eatif view session.jsonl --out run.html": "Write one page that works offline.",
        "eatif view jobs/nightly --out pages/": "Write a page for each run of a job, and an index of them.",
        "eatif view jobs/nightly/db-port__1 jobs/nightly/db-port__2 --compare": "Put two runs side by side.",
    },
    "eatif samples": {
        "eatif samples try-eatif": "Write them to the new folder try-eatif.",
    },
    "eatif completion": {
        'eval "$(eatif completion bash)"': "Turn completion on in this bash.",
        'eval "$(eatif completion zsh)"': "Turn it on in this zsh, which must have run compinit.",
        "eatif completion fish > ~/.config/fish/completions/eatif.fish": "Install it for fish.",
    },
}


def examples_of(program: str) -> str:
    return "\nexamples:\n" + "\n".join(f"  # {purpose}\n  {line}\n" for line, purpose in EXAMPLES[program].items())
