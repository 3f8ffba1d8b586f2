"""Data goes to stdout and messages to stderr. Text from a file never reaches a terminal as a control code."""

import sys
from collections.abc import Iterable


def printable(text: str) -> str:
    """One line of text, with control characters written as escapes."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def say(message: object) -> None:
    print(printable(str(message)), file=sys.stderr)


def show(line: object) -> None:
    print(printable(str(line)))


def emit(chunks: Iterable[bytes]) -> None:
    """Bytes, so that the output is UTF-8 in every locale."""
    sys.stdout.flush()
    sys.stdout.buffer.writelines(chunks)
    sys.stdout.buffer.flush()
