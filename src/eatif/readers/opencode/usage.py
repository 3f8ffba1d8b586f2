"""OpenCode's token counts."""

from eatif.model.transcript import Usage
from eatif.readers.opencode.records import Cache, Tokens


def usage_of(tokens: Tokens | None) -> Usage | None:
    """The counts do not overlap, unless `total` shows that they do. A request that never ended has only zeros."""
    if tokens is None:
        return None
    cache = tokens.cache or Cache()
    fresh, read, written = tokens.input or 0, cache.read or 0, cache.write or 0
    output, reasoning = tokens.output or 0, tokens.reasoning or 0
    if not (fresh or read or written or output or reasoning):
        return None

    counted_twice = fresh + read + written + output + reasoning - tokens.total if tokens.total else 0
    overlaps = (
        (cached, thought)
        for cached in (0, read + written, read)
        for thought in (0, reasoning)
        if cached + thought == counted_twice and cached <= fresh and thought <= output
    )
    cached, thought = next(overlaps, (0, 0)) if counted_twice else (0, 0)
    return Usage(fresh - cached, read, written, output + reasoning - thought, tokens.reasoning)
