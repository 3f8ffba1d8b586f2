"""The codes that only ALE's files can have. Faults of syntax and shape have the same codes as in ATIF."""

from eatif.validation.codes import Code

STEP_ORDER = Code("ale-step-order", "warning", "`step_id` does not run 1, 2, 3.")
MISPLACED_FIELD = Code(
    "ale-misplaced-field",
    "warning",
    "Calls or reasoning are not on an agent step, or results not on an environment step.",
)
UNKNOWN_CALL = Code("ale-unknown-call", "warning", "A result names a call that no step has.")
EMPTY_PART = Code("ale-empty-part", "warning", "A part or an image lacks the field that its `type` names.")
INLINE_IMAGE = Code("ale-inline-image", "warning", "An image is inlined as base64, and not saved in `screenshots/`.")
TOTALS_MISMATCH = Code("ale-totals-mismatch", "warning", "A total is not the sum over the steps.")
KILLED_RUN = Code(
    "ale-killed-run", "warning", "The run was killed, or is still going. What it has written so far is checked."
)
MISSING_FILE = Code("ale-missing-file", "error", "A run directory lacks a file that the run must have written.")
FILES_DISAGREE = Code("ale-files-disagree", "error", "Two files of a run directory contradict each other.")

CODES = [value for value in list(globals().values()) if isinstance(value, Code)]
