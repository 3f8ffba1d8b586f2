"""A session with its subagents, and the totals that Hermes keeps for each in place of per-response counts."""

from pathlib import Path

from eatif.model.transcript import RecordedTotals, Spend, ToolCall, Transcript, Usage
from eatif.model.usage import total
from eatif.readers.hermes.archive import Archive
from eatif.readers.hermes.messages import Messages
from eatif.readers.hermes.records import Counts, Session
from eatif.readers.kit.database import no_such_conversation, only_conversation
from eatif.readers.kit.nesting import link_by_task, nest
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of, function_definition, text_at

_UNNAMED_PROVIDERS = ("", "auto", "custom")


def read_family(archive: Archive, form: str, path: Path, reading: Reading) -> Transcript:
    session_id = reading.session_id or only_conversation(path, [session.id for session in archive.roots()])
    if session_id not in archive.sessions:
        raise no_such_conversation(path, session_id)
    members: list[Transcript] = []
    queue = [archive.sessions[session_id]]
    for session in queue:
        members.append(_transcript(archive.filled(session), archive, path, reading))
        members[-1].form = form
        queue += (child for child in archive.subagents.get(session.id, ()) if child.id != session_id)
    nest(members[0], members[1:])
    for member in members:
        link_by_task(member, member.subagents, _goals)
    return members[0]


def _transcript(session: Session, archive: Archive, path: Path, reading: Reading) -> Transcript:
    is_subagent = archive.is_subagent(session)
    functions = (tool.get("function") or tool for tool in session.tools or () if isinstance(tool, dict))
    transcript = Transcript(
        session_id=session.id or None,
        parent_session_id=session.parent_session_id,
        is_subagent=is_subagent,
        title=session.title,
        model=session.model,
        provider=_provider(session),
        cwd=session.cwd or text_at(arguments_of(session.model_config), "cwd"),
        git_branches=[session.git_branch] if session.git_branch else [],
        tool_definitions=[
            function_definition(function["name"], function.get("description"), function.get("parameters"))
            for function in functions
            if isinstance(function, dict) and "name" in function
        ],
        messages=Messages(session, is_subagent, path, reading).read(),
    )
    spends = [_spend(counts) for counts in archive.counts_by_model(session)]
    transcript.off_step = [spend for spend in spends if spend.kind]
    whole, by_model = _spend(session), [spend for spend in spends if not spend.kind]
    if whole.usage.prompt or whole.usage.output:
        adds_up = total(spend.usage for spend in by_model) == whole.usage
        cost = session.actual_cost_usd or session.estimated_cost_usd
        transcript.recorded = RecordedTotals(by_model if adds_up else [whole], cost, "totals", includes_subagents=False)
    return transcript


def _spend(counts: Counts) -> Spend:
    usage = Usage(
        counts.input_tokens or 0,
        counts.cache_read_tokens or 0,
        counts.cache_write_tokens or 0,
        counts.output_tokens or 0,
        counts.reasoning_tokens,
    )
    return Spend(usage, counts.model, _provider(counts), counts.task or None, summed=True)


def _provider(counts: Counts) -> str | None:
    return None if counts.billing_provider in _UNNAMED_PROVIDERS else counts.billing_provider


def _goals(call: ToolCall) -> list[object]:
    if call.name != "delegate_task":
        return []
    tasks = call.arguments.get("tasks")
    return [
        arguments_of(task).get("goal") for task in (tasks if isinstance(tasks, list) and tasks else [call.arguments])
    ]
