"""Which rules run on a trajectory, and in what order."""

from collections.abc import Callable, Iterable, Sequence

from eatif.validation import codes, counts, rules, warning_rules
from eatif.validation.faults import TOO_DEEP, Fault, errors_among
from eatif.validation.parts import Parsed, Parts

Rule = Callable[[Parts], Iterable[Fault]]

_BAD_VALUES = (codes.WRONG_TYPE, codes.NON_FINITE_NUMBER, codes.OUT_OF_RANGE)


def errors_of(parsed: Parsed) -> list[Fault]:
    """The cheap part of the verdict: no warnings, and no look at the disk."""
    return errors_among(faults_of(parsed, with_warnings=False))


def faults_of(parsed: Parsed, further_rules: Sequence[Rule] = (), *, with_warnings: bool = True) -> list[Fault]:
    faults = list(parsed.faults)
    if parsed.trajectory is None:
        return faults
    # Sums over damaged numbers would be false alarms.
    are_numbers_sound = not any(map(_spoils_sums, faults))
    try:
        family = Parts(parsed.trajectory).family()
        for parts in family:
            faults += rules.errors(parts)
            if with_warnings:
                faults += warning_rules.warnings(parts)
                faults += counts.warnings(parts) if are_numbers_sound else ()
            for rule in further_rules:
                faults += rule(parts)
        if extended := [(parts, hosts) for parts in family if (hosts := parts.with_extension())]:
            from eatif.validation import extension_rules

            faults += extension_rules.faults_of(extended, with_warnings and not errors_among(parsed.faults))
    except RecursionError:
        return [TOO_DEEP]
    return _without_echoes(faults) if parsed.faults else faults


def _spoils_sums(fault: Fault) -> bool:
    """Whether the fault is in a place that a sum reads: metrics, or a list or object on the way to them."""
    names = [key for key in fault.keys if isinstance(key, str)]
    if fault.code is codes.MISSING_FIELD:
        return "steps" in fault.expected
    return fault.code in _BAD_VALUES and (
        "metrics" in names or "final_metrics" in names or names[-1] in ("steps", "subagent_trajectories")
    )


def _without_echoes(faults: list[Fault]) -> list[Fault]:
    """A value that is wrong in itself is not also wrong for every rule that reads it."""
    damaged = set()
    kept = []
    for fault in faults:
        if fault.keys not in damaged:
            kept.append(fault)
        if fault.code in _BAD_VALUES:
            damaged.add(fault.keys)
    return kept
