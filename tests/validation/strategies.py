"""Documents for property tests: the conformance cases, damaged at random."""

import copy

from hypothesis import strategies as st

import eatif
from tests.validation.documents import CASES, nodes

_DEFINITIONS = eatif.schema("atif-v1.8")["definitions"] | eatif.schema("eatif-v1.0")["definitions"]
_KEYS = sorted({key for definition in _DEFINITIONS.values() for key in definition.get("properties", ())})
_WORDS = ["", "1", "c1", "sub", "user", "agent", "system", "text", "image", "audio", "image/png", "audio/wav", "\ud800"]
_WORDS += ["audio/mp3", "2026-03-02T14:05:09Z", "2026-03-02 14:05", "ATIF-v1.0", "ATIF-v1.6", "ATIF-v1.7", "ATIF-v1.8"]
_VALUES = [None, True, False, -1, 0, 1, 2, 1.0, 0.5, 10**30, [], {}, [1], [{}], [None], {"eatif": {}}, *_WORDS]
_SEEDS = [case["data"] for case in CASES if isinstance(case.get("data"), dict) and "steps" in case["data"]]


_MEMBERS = [member for seed in _SEEDS for node in nodes(seed) if isinstance(node, dict) for member in node.items()]


@st.composite
def documents(draw):
    data = copy.deepcopy(draw(st.sampled_from(_SEEDS)))
    for _ in range(draw(st.integers(0, 3))):
        node = draw(st.sampled_from(list(nodes(data))))
        keys = list(node) if isinstance(node, dict) else range(len(node))
        value = copy.deepcopy(draw(st.sampled_from(_VALUES)))
        change = draw(st.sampled_from(["replace", "remove", "add", "borrow"] if keys else ["add", "borrow"]))
        if change == "replace":
            node[draw(st.sampled_from(keys))] = value
        elif change == "remove":
            del node[draw(st.sampled_from(keys))]
        elif isinstance(node, list):
            node.append(copy.deepcopy(node[0]) if change == "borrow" and node else value)
        elif change == "add":
            node[draw(st.sampled_from([*_KEYS, "other"]))] = value
        else:
            node.update([copy.deepcopy(draw(st.sampled_from(_MEMBERS)))])
    return data
