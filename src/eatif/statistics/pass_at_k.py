"""The chance that at least one of k attempts at a task passes."""

from collections.abc import Mapping
from math import comb


def pass_at_k(tasks: Mapping[tuple[int, int], int]) -> dict[int, float]:
    """Gives the unbiased estimate, averaged over the tasks, for the values of k that Harbor reports.

    `tasks` says how many tasks had each pair of attempts and passes.
    """
    fewest = min((attempts for attempts, _ in tasks), default=0)
    sizes = {*(2**power for power in range(1, fewest.bit_length())), *range(5, fewest + 1, 5)}
    return {
        k: sum(count * (1 - comb(n - passes, k) / comb(n, k)) for (n, passes), count in sorted(tasks.items()))
        / sum(tasks.values())
        for k in sorted(sizes)
    }
