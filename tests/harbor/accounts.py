"""What `stats`, the tables and EATIF each say that a run spent."""

import pyarrow.parquet as pq
import pytest

import eatif
from tests.support import family

COUNTS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens", "reasoning_tokens")


def agreed_figures(path, out, **options):
    """The five counts and the cost. It fails unless all three give them."""
    total = eatif.stats(path, **options).total
    figures = [getattr(total, name) for name in COUNTS]
    cost = None if total.unpriced_steps else total.priced_cost_usd

    tables = eatif.write_tables(path, out, force=True, **options)
    root, *_ = rows = pq.read_table(tables.paths["trajectories"]).to_pylist()
    assert [root[f"run_{name}"] or 0 for name in COUNTS] == figures
    if root["run_output_tokens"] is not None:
        assert root["run_cost_usd"] == pytest.approx(cost, abs=1e-7)
    if root["run_cost_usd"] is not None:
        assert (root["total_cost_usd"] or 0) + (root["off_step_cost_usd"] or 0) == pytest.approx(cost, abs=1e-7)

    exported = eatif.convert(path, **options)
    accountings = {m.trajectory_id: eatif.extension(m).accounting for m in family(exported.trajectory)}
    for row in (row for row in rows if row["output_tokens"] is not None):
        own = accountings[row["trajectory_id"]]
        assert [getattr(own, name) or 0 for name in COUNTS] == [row[name] or 0 for name in COUNTS]
        assert own.cost_usd == pytest.approx(row["cost_usd"], abs=1e-7)
    again = eatif.stats(exported.trajectory, **options).total
    assert ([getattr(again, name) for name in COUNTS], again.cost_usd) == (figures, total.cost_usd)
    return (*figures, cost)
