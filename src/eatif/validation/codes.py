"""Every code that ATIF and EATIF validation reports. docs/codes.md is generated from this."""

from msgspec import Struct

from eatif.base.findings import Severity
from eatif_generated.rule_tables import VERSIONS


class Code(Struct, frozen=True):
    name: str
    severity: Severity
    summary: str
    in_schema: bool = False
    """Whether the JSON Schema of the declared version refuses such a document too."""


UNREADABLE = Code("unreadable", "error", "The file cannot be read, or is past a limit on size or nesting.")
INVALID_JSON = Code("invalid-json", "error", "The text is not JSON, or not UTF-8, UTF-16 or UTF-32.")
NON_FINITE_NUMBER = Code("non-finite-number", "error", "A number is NaN or infinite, which JSON cannot hold.")
NOT_A_TRAJECTORY = Code(
    "not-a-trajectory", "error", "The file is something else, such as a harness log or a wrapper.", True
)
UNKNOWN_VERSION = Code(
    "unknown-version", "error", f"`schema_version` is not `{VERSIONS[0]}` to `{VERSIONS[-1]}`.", True
)

MISSING_FIELD = Code("missing-field", "error", "A field that the declared version requires is absent.", True)
UNKNOWN_FIELD = Code("unknown-field", "error", "A key is in no version of ATIF. Custom data goes in `extra`.", True)
WRONG_TYPE = Code("wrong-type", "error", "A value has the wrong JSON type. Nothing is coerced.", True)
UNKNOWN_VALUE = Code("unknown-value", "error", "A string is none of the values that its field allows.", True)
OUT_OF_RANGE = Code("out-of-range", "error", "A number is outside its range, or `steps` is empty.", True)

STEP_ORDER = Code("step-order", "error", "`step_id` does not run 1, 2, 3.")
INVALID_TIMESTAMP = Code("invalid-timestamp", "error", "A step's `timestamp` is not an ISO 8601 date or time.")
AGENT_ONLY_FIELD = Code("agent-only-field", "error", "A user or system step has a field of agent steps.", True)
ZERO_CALL_STEP = Code(
    "zero-call-step", "error", "An agent step with `llm_call_count: 0` has metrics or reasoning.", True
)
UNKNOWN_CALL = Code("unknown-call", "error", "`source_call_id` names no tool call of its step.")
TEXT_PART = Code("text-part", "error", "A text part lacks `text`, or has a `source`.", True)
MEDIA_PART = Code("media-part", "error", "A media part has `text`, or lacks a `source` of its own kind.", True)
MISSING_MEDIA = Code("missing-media", "error", "A local image or audio file does not exist.")
UNRESOLVABLE_REFERENCE = Code(
    "unresolvable-reference", "error", "From v1.7, a reference lacks both `trajectory_id` and `trajectory_path`.", True
)
DANGLING_REFERENCE = Code(
    "dangling-reference", "error", "A reference with only a `trajectory_id` matches no embedded trajectory."
)
EMBEDDED_TRAJECTORY_ID = Code("embedded-trajectory-id", "error", "An embedded trajectory lacks `trajectory_id`.", True)
REPEATED_TRAJECTORY_ID = Code("repeated-trajectory-id", "error", "Embedded siblings share a `trajectory_id`.")
MISPLACED_EXTENSION = Code(
    "misplaced-extension", "error", "An `eatif` key is in the `extra` of an agent, of metrics or of final metrics."
)
TEAM_EXTRA = Code("team-extra", "error", "An `extra` breaks the schema given with `--extra`.")
UNMET_REQUIREMENT = Code("unmet-requirement", "error", "A trajectory breaks a schema given with `--require`.")

NEWER_FIELD = Code("newer-field", "warning", "A field or a form is newer than the declared version.", True)
MIXED_VERSIONS = Code("mixed-versions", "warning", "An embedded trajectory has another version than its parent.", True)
MEDIA_TYPE_ALIAS = Code(
    "media-type-alias", "warning", "An audio type has a common other name, such as `audio/mp3`. It is normalised.", True
)
MEDIA_PATH = Code("media-path", "warning", "A media `path` is empty, or holds the data itself.")
MISSING_TRAJECTORY_FILE = Code(
    "missing-trajectory-file", "warning", "A local `trajectory_path` or `continued_trajectory_ref` does not exist."
)
LINKED_NON_TRAJECTORY = Code(
    "linked-non-trajectory", "warning", "A `trajectory_path` or `continued_trajectory_ref` leads to no trajectory."
)
DUPLICATE_TRAJECTORY = Code(
    "duplicate-trajectory", "warning", "An earlier file or line has the same agent and the same steps."
)
CREDENTIAL = Code("credential", "warning", "With `--credentials`: a value holds what looks like a credential.")
NO_SESSION_ID = Code("no-session-id", "warning", "From v1.7, the root trajectory has no `session_id`.")
TOOL_DEFINITION = Code("tool-definition", "warning", "A tool definition lacks OpenAI's `type` or `function`.")
TIMESTAMP_FORM = Code(
    "timestamp-form", "warning", "A timestamp has a form that some readers refuse, such as a space for `T`."
)
MISPLACED_OBSERVATION = Code(
    "misplaced-observation", "warning", "A user step has an observation or, before v1.2, a system step has one."
)
CONTEXT_MANAGEMENT = Code(
    "context-management", "warning", "`extra.context_management` is not an object on a system step."
)
REPEATED_CALL_ID = Code("repeated-call-id", "warning", "Two tool calls of a trajectory share a `tool_call_id`.")
CACHED_ABOVE_PROMPT = Code(
    "cached-above-prompt",
    "warning",
    "From v1.2, there are more cached tokens than the prompt tokens that include them.",
)
IMPLAUSIBLE_NUMBER = Code("implausible-number", "warning", "A count or cost is negative, or a logprob is positive.")
TOKEN_LIST_LENGTH = Code("token-list-length", "warning", "Token ids or logprobs differ in number from the tokens.")
TOTALS_MISMATCH = Code(
    "totals-mismatch",
    "warning",
    "A token total is the sum of neither the steps nor the steps and subagents, or the total cost is below theirs.",
)
TOTAL_STEPS = Code("total-steps", "warning", "`total_steps` is not the number of steps, and no `notes` say why.")
NO_EATIF_VERSION = Code(
    "no-eatif-version", "warning", "There are EATIF extensions, but the root has none to name their version."
)
USAGE_MISMATCH = Code("usage-mismatch", "warning", "EATIF's `usage` or `accounting` contradicts the `metrics`.")
ACTIVITY_MISMATCH = Code("activity-mismatch", "warning", "EATIF's `activity` contradicts the steps.")
SUBAGENT_RUNS_MISMATCH = Code(
    "subagent-runs-mismatch", "warning", "EATIF's `subagent_runs` contradicts the embedded trajectories or the calls."
)

TIME_GOES_BACK = Code("time-goes-back", "warning", "With `--pedantic`: a step is dated before the one above it.")
RESULT_COUNT = Code("result-count", "warning", "With `--pedantic`: a tool call has no result, or several.")
UNREFERENCED_SUBAGENT = Code(
    "unreferenced-subagent", "warning", "With `--pedantic`: no reference leads to an embedded trajectory."
)

NOT_EATIF = Code("not-eatif", "error", "From `verify`: the first file has no EATIF extension on its root.")
STRIP_MISMATCH = Code("strip-mismatch", "error", "From `verify`: the stripped EATIF file differs from the ATIF file.")
UNPAIRED_FILE = Code("unpaired-file", "error", "From `verify`: an EATIF file has no ATIF file, or the reverse.")
UNKNOWN_EXTENSION_KEY = Code("unknown-extension-key", "warning", "From `verify`: EATIF defines no such key.")

CODES = [value for value in list(globals().values()) if isinstance(value, Code)]

PEDANTIC = frozenset(code.name for code in (TIME_GOES_BACK, RESULT_COUNT, UNREFERENCED_SUBAGENT))
UNCHECKED = (UNREADABLE, INVALID_JSON, NOT_A_TRAJECTORY)
"""A document with one of these could not be checked at all."""
MENDABLE = frozenset(
    code.name
    for code in (WRONG_TYPE, UNKNOWN_VALUE, UNKNOWN_VERSION, UNKNOWN_FIELD, AGENT_ONLY_FIELD, STEP_ORDER, UNKNOWN_CALL)
)
"""`repair` mends these, where there is one right answer."""
