from hypothesis import given
from hypothesis import strategies as st

import eatif
from eatif.model.dumping import json_chunks
from eatif.view.excerpt import excerpt
from tests.view.documents import trajectory

values = st.recursive(
    st.none() | st.integers() | st.sampled_from(["", "é", "  {}", "\n"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
)
documents = st.dictionaries(st.sampled_from("abc"), values)


def pieces_and_text(source, wanted):
    text = eatif.dumps(source).encode()
    pieces = excerpt(text, json_chunks(wanted))
    parts = (piece.encode() if isinstance(piece, str) else text[slice(*piece)] for piece in pieces)
    return pieces, b"".join(parts).decode()


@given(documents, documents)
def test_the_pieces_join_to_any_wanted_text(source, wanted):
    assert pieces_and_text(source, wanted)[1] == eatif.dumps(wanted)


def test_stripping_costs_a_few_ranges_and_no_text():
    extension = {"eatif": {"context": [{"text": "x"}]}}
    emptied = {"observation": {"results": [{"extra": extension}, {"extra": extension}]}}
    steps = [{"extra": extension}, {"extra": extension | {"own": 1}}, {"extra": {"own": 1} | extension}, emptied]
    document = trajectory(*steps * 40, extra=extension)
    pieces, text = pieces_and_text(document, eatif.strip(document))
    assert text == eatif.dumps(eatif.strip(document))
    assert not any(isinstance(piece, str) for piece in pieces)
    assert len(pieces) < 3 * len(document["steps"])
