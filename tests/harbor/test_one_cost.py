import json

import pytest

import eatif
from tests.harbor.accounts import agreed_figures
from tests.harbor.trials import document, reply, totals, write_json
from tests.laws.inputs import STORED, each_of
from tests.support import codes

PRICES = {"ours": {"input": 1, "output": 10, "cache_read": 0.1, "cache_write": 2, "cache_write_1h": 4}}


@pytest.fixture
def figures(tmp_path):
    prices = write_json(tmp_path / "prices.json", PRICES)

    def of(*steps, model="ours", **fields):
        path = write_json(tmp_path / "run.json", document(*steps, model=model, **fields))
        exported = eatif.convert(path, prices=prices, redact=False).trajectory
        assert eatif.strip(exported) == eatif.load(path)
        assert "usage-mismatch" not in codes(eatif.validate(exported))
        agreed = agreed_figures(path, tmp_path / "tables", prices=prices)
        in_ale = eatif.convert(path, format="ale", prices=prices).trajectory
        costs = sum(step.metrics.cost_usd or 0 for step in in_ale.steps if step.metrics)
        assert in_ale.final_metrics.total_cost_usd == pytest.approx(agreed[-1] or 0) == costs
        return pytest.approx(agreed)

    return of


@each_of(STORED)
def test_every_source_has_one_cost_and_one_token_split(sample, tmp_path):
    assert len(agreed_figures(sample.write(tmp_path / "in"), tmp_path / "tables")) == 6


@pytest.mark.parametrize(
    "extra",
    [
        {"cache_write_tokens": 300, "reasoning_tokens": 40},
        {"cache_write_input_tokens": 300, "reasoning_output_tokens": 40},
        {"cache_creation_tokens": 300, "thoughts_tokens": 40},
        {"cache_creation_input_tokens": 300, "output_tokens_details": {"thinking_tokens": 40}},
    ],
    ids=json.dumps,
)
def test_harbors_names_for_cache_writes_and_reasoning_are_read(extra, figures):
    assert figures(reply(cached_tokens=500, extra=extra)) == (200, 500, 300, 100, 40, 0.00185)


def test_harbors_opencode_files_have_cache_writes_beside_the_prompt(figures):
    step = reply(cached_tokens=500, extra={"cache_write_tokens": 300})
    assert figures(step, name="opencode", final_metrics=totals(1000, 100)) == (500, 500, 300, 100, 0, 0.00215)


def test_a_recorded_cost_stands_and_a_missing_one_is_estimated(figures):
    assert figures(reply(cost_usd=0.5), reply(2000)) == (3000, 0, 0, 200, 0, 0.503)


@pytest.mark.parametrize(
    ("recorded", "expected"),
    [
        (totals(1000, 100, 0.01), (1000, 0, 0, 100, 0, 0.01)),
        (totals(1500, 150, 0.01), (1500, 0, 0, 150, 0, 0.01)),
        (totals(1500, 150), (1500, 0, 0, 150, 0, 0.003)),
        (totals(900, 90, 0.001), (1000, 0, 0, 100, 0, 0.002)),
    ],
)
def test_what_the_totals_hold_beyond_the_steps_is_off_step(recorded, expected, figures):
    assert figures(reply(cost_usd=0.002), final_metrics=recorded) == expected


def test_a_recorded_total_prices_an_unknown_model(figures):
    assert figures(model="unheard-of", final_metrics=totals(1000, 100, 0.25)) == (1000, 0, 0, 100, 0, 0.25)
    assert figures(model="unheard-of", final_metrics=totals(1000, 100)) == (1000, 0, 0, 100, 0, None)


def test_totals_alone_are_priced(figures):
    step = {"source": "agent", "message": "Done."}
    assert figures(step, final_metrics=totals(1000, 100)) == (1000, 0, 0, 100, 0, 0.002)


def test_pack_prices_the_steps_of_plain_atif(tmp_path):
    path = write_json(tmp_path / "run.json", document(model="ours", final_metrics=totals(1000, 100)))
    folder = eatif.pack(path, task="sum", out=tmp_path, prices=write_json(tmp_path / "prices.json", PRICES)).folder
    assert json.loads((folder / "run.json").read_bytes())["usage"]["total_cost_usd"] == 0.002


def test_an_export_is_priced_again_with_new_prices(tmp_path):
    unpriced = eatif.convert(document(model="ours")).save(tmp_path / "run.json")
    prices = write_json(tmp_path / "prices.json", PRICES)
    assert agreed_figures(unpriced, tmp_path / "tables", prices=prices)[-1] == pytest.approx(0.002)
