"""Token counts in the manner of Google's API, where only the total tells what overlaps."""

from eatif.model.transcript import Usage


def usage_of(prompt: int, cached: int, output: int, thoughts: int | None, tool: int, total: int) -> Usage:
    """Cached tokens are usually inside the prompt count, and thoughts outside the output count. The total tells."""
    apart = thoughts or 0
    if apart <= output and total == prompt + tool + output:
        apart = 0
    is_net = cached > prompt or total == prompt + cached + tool + output + apart
    return Usage(prompt + tool - (0 if is_net else cached), cached, 0, output + apart, thoughts)


def usage_of_totals(prompt: int, cached: int, output: int, total: int) -> Usage:
    """For figures that leave the thoughts out, though their total has them."""
    thoughts = total - prompt - output - (cached if cached > prompt else 0)
    return usage_of(prompt, cached, output, thoughts if thoughts > 0 else None, 0, total)
