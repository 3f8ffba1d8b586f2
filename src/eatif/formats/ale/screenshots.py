"""Gives the images of a trajectory their files in screenshots/."""

from eatif.formats.ale.directory import SCREENSHOTS
from eatif.model.media import IMAGE_SUFFIXES, Media
from eatif_generated import ale, atif


class Screenshots:
    """In a run directory ALE's counter names them. Elsewhere their hash does, since trajectories may share a folder."""

    def __init__(self, images: dict[str, bytes], numbered: bool) -> None:
        self.files: dict[str, bytes] = {}
        self._images = images
        self._numbered = numbered

    def parts(self, content: str | list[atif.ContentPart] | None) -> list[ale.ContentPart]:
        if isinstance(content, str):
            return [ale.ContentPart(type="text", text=content)]
        return [self._part(part) for part in content or ()]

    def _part(self, part: atif.ContentPart) -> ale.ContentPart:
        if part.source is None:
            return ale.ContentPart(type="text", text=part.text)
        if part.type == "image" and (image := self._image(part.source)):
            return ale.ContentPart(type="image", image=image)
        name = "inline" if part.source.path.startswith("data:") else part.source.path
        return ale.ContentPart(type="text", text=f"[{part.source.media_type}, not included: {name}]")

    def _image(self, source: atif.MediaSource) -> ale.ImageSource | None:
        data = source.path if source.path.startswith("data:") else self._images.get(source.path)
        if data is None:
            is_url = "://" in source.path
            return ale.ImageSource(type="url", url=source.path, media_type=source.media_type) if is_url else None
        media = Media(keep=True)
        image = media.attach(data, source.media_type)
        if image.path is None or image.media_type is None:
            return None
        name = f"{len(self.files):04d}" if self._numbered else image.sha256
        path = f"{SCREENSHOTS}/{name}.{IMAGE_SUFFIXES[image.media_type]}"
        self.files[path] = media.files[image.path]
        return ale.ImageSource(path=path, media_type=image.media_type)
