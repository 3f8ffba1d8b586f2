"""python -m tools.generate [--check] [PRODUCT...]"""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

from tools.generate.enforcement import unenforced

ROOT = Path(__file__).parents[2]
_HELPERS = ["any_version", "enforcement", "twins"]
"""The modules here that write nothing."""


def products() -> list[str]:
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    first = ["schemas", "runtime", "skimming", "rule_tables"]  # the others may import eatif, which imports these
    return first + [name for name in names if name not in first + _HELPERS and not name.startswith("_")]


def main() -> int:
    parser = argparse.ArgumentParser(description="Rebuild the generated files.")
    parser.add_argument("product", nargs="*", help=f"any of {', '.join(products())} (default: all)")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a file is stale")
    args = parser.parse_args()

    if gaps := unenforced():
        advice = "State it in keywords that reach the models, or give it a twin: see tools/generate/twins.py."
        raise SystemExit("\n".join(["The schemas and `eatif validate` would disagree:", *gaps, advice]))

    expected: set[Path] = set()
    stale: list[Path] = []
    for product in args.product or products():
        for name, text in importlib.import_module(f"tools.generate.{product}").outputs().items():
            path = ROOT / name
            expected.add(path)
            if not path.exists() or path.read_bytes() != text.encode():
                stale.append(path)
                if not args.check:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(text.encode())
    if not args.product:
        for path in (ROOT / "generated").rglob("*"):
            if path.is_file() and path not in expected and "__pycache__" not in path.parts:
                stale.append(path)
                if not args.check:
                    path.unlink()

    for path in stale:
        print("stale:" if args.check else "updated:", path.relative_to(ROOT))
    return int(args.check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
