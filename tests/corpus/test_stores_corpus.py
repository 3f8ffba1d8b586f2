"""What the listing says of a recorded store is what the exports say."""

import pytest

import eatif
from eatif.base.times import parse_time
from tests.support import SHARED

pytestmark = pytest.mark.corpus


def test_the_listing_agrees_with_the_exports(monkeypatch):
    homes = sorted((SHARED / "corpus/recorded").glob("*/*/home"))
    assert homes
    for home in homes:
        monkeypatch.setenv("HOME", str(home))
        listed = eatif.sessions()
        assert listed, home
        for session in listed:
            trajectory = eatif.export_session(session.id).trajectory
            facts = eatif.extension(trajectory)
            assert trajectory.session_id == session.id, home
            assert facts.session.kind in ("conversation", "sdk_job"), home
            assert session.cwd == (facts.workspace and facts.workspace.cwd), home
            assert abs(parse_time(session.updated_at) - parse_time(facts.session.ended_at)).total_seconds() < 60, home
            if not (session.harness == "codex" and facts.session.parent_session_id):  # its first prompt is its parent's
                assert session.title == facts.session.title, home
