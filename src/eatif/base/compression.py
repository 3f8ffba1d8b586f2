"""gzip and zstd, known by content on the way in and by name on the way out."""

import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Any

MAGIC = _GZIP, _ZSTD = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"

_GZIP_FRAMING = 31


def decompressed(file: IO[bytes]) -> IO[bytes]:
    """The file itself, if it is not compressed."""
    magic = file.read(len(_ZSTD))
    file.seek(0)
    if magic.startswith(_GZIP):
        import gzip

        return gzip.GzipFile(fileobj=file)  # type: ignore[return-value]
    stream: IO[bytes] = _zstd().ZstdFile(file) if magic == _ZSTD else file
    return stream


def is_damage(error: Exception) -> bool:
    """Whether a decompressor raised it about its data."""
    return isinstance(error, EOFError | zlib.error | _zstd().ZstdError)


def compressed(chunks: Iterable[bytes], name: str) -> Iterator[bytes]:
    """As a file of this name should hold them. The same chunks give the same bytes."""
    suffix = os.path.splitext(name)[1].lower()
    if suffix not in (".gz", ".zst"):
        yield from chunks
        return
    compressor = zlib.compressobj(wbits=_GZIP_FRAMING) if suffix == ".gz" else _zstd().ZstdCompressor()
    yield from map(compressor.compress, chunks)
    yield compressor.flush()


def _zstd() -> Any:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    return zstd
