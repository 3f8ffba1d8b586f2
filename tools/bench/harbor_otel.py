"""python -m tools.bench.harbor_otel TRIAL OUT: harbor-atif2otel has no command of its own."""

import sys
from pathlib import Path

from harbor_atif2otel import export_trials

if __name__ == "__main__":
    sys.exit(export_trials([Path(sys.argv[1])], output=Path(sys.argv[2])).converted != 1)
