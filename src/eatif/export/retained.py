"""What the model kept at each compaction, in counts, which hold when steps are numbered again."""

from bisect import bisect_left

from eatif.model.grouping import StepDraft
from eatif.model.transcript import Compaction, Message


def retained_counts(steps: list[StepDraft], messages: list[Message]) -> dict[int, dict[str, int]]:
    """By the number of the compaction's step."""
    places: dict[str | None, int] = {}
    by_number = {}

    def steps_before(place: int, most: int) -> int:
        return bisect_left(steps, place, hi=most, key=lambda step: step.indexes[0])

    for position, draft in enumerate(steps):
        if draft.parts or not (isinstance(draft.first, Compaction) and (retained := draft.first.retained)):
            continue
        places = places or {item.uuid: at for at, item in reversed(list(enumerate(messages)))}
        first = places.get(retained.first_uuid) if retained.first_uuid else draft.indexes[0]
        cut = places.get(retained.cut_uuid) if retained.cut_uuid else 0
        counts: dict[str, int] = {"kept_unknown": True}
        if not (retained.unknown or first is None or cut is None):
            start = steps_before(first, position)
            counts = {
                "kept_steps": position - start,
                "kept_entries": sum(index >= first for index, _ in steps[start].context),
                "kept_first_steps": steps_before(cut, position),
                "kept_prompts": retained.prompts,
                "kept_instructions": retained.instructions,
                "sealed": retained.sealed,
                "rewritten": retained.rewritten,
                "opening_entries": retained.opening_records,
            }
        by_number[position + 1] = {key: count for key, count in counts.items() if count}
    return by_number
