"""Says on each compaction's step what the model kept, in counts, which hold when steps are numbered again."""

from bisect import bisect_left

from eatif.export.plan import Plan
from eatif.model.transcript import Compaction
from eatif_generated.atif import Step


def record_retained(steps: list[Step], plan: Plan) -> None:
    places: dict[str | None, int] = {}

    def steps_before(place: int, most: int) -> int:
        return bisect_left(plan.steps, place, hi=most, key=lambda step: step.indexes[0])

    for position, draft in enumerate(plan.steps):
        if not (isinstance(draft.first, Compaction) and (retained := draft.first.retained)):
            continue
        places = places or {item.uuid: at for at, item in reversed(list(enumerate(plan.transcript.messages)))}
        first = places.get(retained.first_uuid) if retained.first_uuid else draft.indexes[0]
        cut = places.get(retained.cut_uuid) if retained.cut_uuid else 0
        counts: dict[str, int] = {"kept_unknown": True}
        if not (retained.unknown or first is None or cut is None):
            start = steps_before(first, position)
            counts = {
                "kept_steps": position - start,
                "kept_entries": sum(index >= first for index, _ in plan.steps[start].context),
                "kept_first_steps": steps_before(cut, position),
                "kept_prompts": retained.prompts,
                "kept_instructions": retained.instructions,
                "sealed": retained.sealed,
                "rewritten": retained.rewritten,
                "opening_entries": retained.opening_records,
            }
        (steps[position].extra or {})["context_management"] |= {key: count for key, count in counts.items() if count}
