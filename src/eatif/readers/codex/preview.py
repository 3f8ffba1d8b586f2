"""A rollout as the list of stored sessions shows it."""

from eatif.model.transcript import Transcript
from eatif.readers.codex.lines import Header
from eatif.readers.codex.rollout import RolloutReader
from eatif.readers.codex.store import Store
from eatif.readers.kit.preview import Preview, typed_prompts


def previewed(preview: Preview) -> Transcript | None:
    """None for a subagent's rollout, and for one that another replaces."""
    path, reader = preview.log.path, RolloutReader(preview)
    reader.read(path)
    transcript, header = reader.finish(), reader.headers[0] if reader.headers else Header()
    if header.subagent:
        return None
    if not preview.long and not (header.id and any(typed_prompts(transcript))):
        return Transcript()  # which asks for a longer preview
    if not header.id:
        return None
    transcript.session_id, store = header.id, Store(path)
    transcript.title = store.title(header.id) or transcript.title
    return None if store.successor(header.id) else transcript
