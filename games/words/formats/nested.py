"""Opening JSON, XML and zip archives, in which a small file can stand for a great deal."""

import zipfile
from io import BytesIO

from games.core.wording import tr, trn
from games.words.model import WordListError

# Each value or tag becomes an object of 100 to 200 bytes, and all are held at once.
MAX_MB, MAX_VALUES, MAX_TAGS, MAX_DEPTH = 32, 2_000_000, 1_000_000, 100
_MAX_MEMBERS = 10_000


def check_size(name: str, size: int, values: int = 0, tags: int = 0) -> None:
    if size > MAX_MB * 2**20:
        raise WordListError(
            tr(
                "{name} holds more than the limit of {limit} MB of JSON or XML.",
                name=name,
                limit=MAX_MB,
            )
        )
    if values > MAX_VALUES:
        raise WordListError(
            trn(
                "{name} holds more than the limit of {count} value.",
                "{name} holds more than the limit of {count} values.",
                MAX_VALUES,
                name=name,
            )
        )
    if tags > MAX_TAGS:
        raise WordListError(
            trn(
                "{name} holds more than the limit of {count} XML tag.",
                "{name} holds more than the limit of {count} XML tags.",
                MAX_TAGS,
                name=name,
            )
        )


def check_depth(name: str, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise WordListError(
            trn(
                "{name} is nested deeper than the limit of {count} level.",
                "{name} is nested deeper than the limit of {count} levels.",
                MAX_DEPTH,
                name=name,
            )
        )


def open_archive(data: bytes, name: str) -> zipfile.ZipFile:
    if data.count(b"PK\x01\x02") > _MAX_MEMBERS:  # Each entry of its directory begins so.
        raise WordListError(
            trn(
                "{name} holds more than the limit of {count} file.",
                "{name} holds more than the limit of {count} files.",
                _MAX_MEMBERS,
                name=name,
            )
        )
    return zipfile.ZipFile(BytesIO(data))
