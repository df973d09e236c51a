"""A file as people save it, turned into numbered lines."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from capicua.core.errors import CapicuaError, NotationError, quoted

MAX_BYTES = 1 << 20
# Normalising a run of accents takes quadratic time, so a line has a limit of its own.
MAX_LINE = 5000

QUOTED = r'"(?:[^"\\]|\\.)*+"?'

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BEFORE_COMMENT = re.compile(rf'(?:[^#"]++|{QUOTED})*+')
_ROUND_SIGN = re.compile(r"^(\s*+(?:round|hand|ronda|mano)\s*+)#(?=[0-9])", re.IGNORECASE)
_RULED = re.compile(r"[-=_*~\s\u2010-\u2015]*|```\w*")


class RecordError(NotationError):
    """A record that is malformed, or that no game could have produced."""

    @property
    def line(self) -> int | None:
        """The line at fault, counted from 1, if one line is."""
        line = self.values.get("line")
        return line if isinstance(line, int) else None


class Line(NamedTuple):
    number: int
    text: str

    def error(self, why: CapicuaError | str, /, **values: object) -> RecordError:
        reason = NotationError(why, **values) if isinstance(why, str) else why
        return RecordError(
            "line {line}, {text}: {why}", line=self.number, text=quoted(self.text, 60), why=reason
        )

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Lay any refusal in the block at this line."""
        try:
            yield
        except RecordError:
            raise
        except CapicuaError as why:
            raise self.error(why) from why


def lines_of(source: str | bytes) -> Iterator[Line]:
    """The lines that say something, without their comments."""
    if not isinstance(source, str | bytes):
        raise RecordError("expected a record's text or bytes, not {value}", value=quoted(source))
    if len(source) > MAX_BYTES:
        raise RecordError("a record may be at most 1 MiB, and this is larger")
    text = (decoded(source) if isinstance(source, bytes) else source).rstrip("\0\x1a")
    if "\0" in text or text.startswith("{\\rtf"):
        raise RecordError("this is not a text file; save the record as plain text")
    for number, raw in enumerate(re.split(r"\r{0,2}\n|\r", text), 1):
        kept = raw and _BEFORE_COMMENT.match(_ROUND_SIGN.sub(r"\1", raw) if "#" in raw else raw)
        if kept and not _RULED.fullmatch(said := kept.group().strip().strip("\ufeff\u200b")):
            line = Line(number, said.strip())
            if len(line.text) > MAX_LINE:
                raise line.error("a line may be at most {most} characters", most=MAX_LINE)
            yield line


def decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if abs(even - odd) > len(data[:200]) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
