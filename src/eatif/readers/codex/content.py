"""The text and the attachments of a message or an output."""

from collections.abc import Sequence

from eatif.model.transcript import Attachment
from eatif.readers.codex.lines import Content, Part
from eatif.readers.kit.log_file import LogFile

_CIPHERTEXT = "gAAAA"


def parts_of(content: Content) -> Sequence[Part]:
    if type(content) is list and len(content) == 1 and type(content[0]) is Part:
        return content  # type: ignore[return-value]
    items = content if isinstance(content, list) else () if content is None else (content,)
    return [Part(text=item) if isinstance(item, str) else item for item in items]


class Contents:
    def __init__(self, file: LogFile) -> None:
        self._file = file

    def read(self, parts: Sequence[Part]) -> tuple[list[str], list[Attachment] | None]:
        texts, attachments = [], []
        for part in parts:
            if part.text is not None:
                texts.append(part.text)
            elif data := part.image_url or part.audio_url or part.file_data:
                attachments.append(self._file.reading.media.attach(data, name=part.filename))
            elif (sealed := part.encrypted_content) is not None:  # only OpenAI's own service encrypts it
                texts.append("[encrypted]" if sealed.startswith(_CIPHERTEXT) else sealed)
            elif isinstance(part.content, str):
                texts.append(part.content)
            else:
                self._file.unknown_block(part.type)
        return texts, attachments or None


def joined(texts: list[str]) -> str:
    if len(texts) == 1:
        return texts[0]
    return "".join(text if text.endswith("\n") else f"{text}\n" for text in texts[:-1]) + "".join(texts[-1:])
