"""Says on each compaction's step what the model kept, in counts, which hold when steps are numbered again."""

from bisect import bisect_left

from eatif.export.plan import Plan
from eatif.model.transcript import Compaction
from eatif_generated.atif import Step


def record_retained(steps: list[Step], plan: Plan) -> None:
    places: dict[str | None, int] = {}

    def steps_before(uuid: str | None, most: int, default: int) -> int:
        if uuid is None or uuid not in places:
            return default
        return bisect_left(plan.steps, places[uuid], hi=most, key=lambda step: step.indexes[0])

    for position, draft in enumerate(plan.steps):
        if not (isinstance(draft.first, Compaction) and (retained := draft.first.retained)):
            continue
        places = places or {item.uuid: at for at, item in reversed(list(enumerate(plan.transcript.messages)))}
        counts = {
            "kept_steps": position - steps_before(retained.first_uuid, position, position),
            "kept_first_steps": steps_before(retained.cut_uuid, position, 0),
            "kept_prompts": retained.prompts,
            "kept_instructions": retained.instructions,
            "sealed": retained.sealed,
            "opening_entries": retained.opening_records,
        }
        (steps[position].extra or {})["context_management"] |= {key: count for key, count in counts.items() if count}
