"""Filler that resembles what agents read: source code and prose, with the words that make redaction look twice."""

import random

_LINES = (
    "def {a}_{b}(self, {c}: str, key: int = {n}) -> None:",
    '    if self.{a}.get("{b}") is None:',
    "        return [{c} for {c} in self.{a}_{b} if {c}.size > {n}]",
    "    # The {a} of a {b} is kept until the next {c} arrives, so that {n} retries cost nothing.",
    "    {a} = {b}.parse(token, limit={n})",
    "src/{a}/{b}_{c}.py:{n}: note: see https://example.com/{a}/{b}",
    "tests/test_{a}.py::test_{b}_{c} PASSED [{n}%]",
    "The {a} goes to the {b}, and the café's {c} → {n} °C.",
    "",
)
_WORDS = "oven flour batch order crumb shelf invoice ledger window cursor buffer parcel ticket route".split()


class Filler:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        pick = self.random.choice
        lines = (
            pick(_LINES).format(a=pick(_WORDS), b=pick(_WORDS), c=pick(_WORDS), n=self.random.randrange(100))
            for _ in range(400)
        )
        self._pool = "\n".join(lines)

    def text(self, size: int) -> str:
        start = self.random.randrange(len(self._pool))
        return (self._pool[start:] + self._pool * (size // len(self._pool) + 1))[:size]

    def identifier(self) -> str:
        digits = f"{self.random.getrandbits(128):032x}"
        return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"
