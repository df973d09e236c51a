"""A record's text as numbered lines, and the error that names one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from capicua.core.errors import CapicuaError, NotationError, quoted
from capicua.core.words import word

T = TypeVar("T")

MAX_BYTES = 1 << 20
# Of a file of many records.
MAX_FILE_BYTES = 64 << 20
MAX_ROUNDS = 5000
# Normalising a run of accents takes quadratic time, so a line has a limit of its own.
MAX_LINE = 5000

QUOTED = r'"(?:[^"\\]|\\.)*+"?'

_BEFORE_COMMENT = re.compile(rf'(?:[^#"]++|{QUOTED})*+')
_ROUND_SIGN = re.compile(rf"^(\s*+{word('round')}\s*+)#(?=[0-9])", re.IGNORECASE)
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
    def located(self) -> Iterator[None]:
        """Report any error in the block as this line's."""
        try:
            yield
        except RecordError:
            raise
        except CapicuaError as why:
            raise self.error(why) from why


class WithLine(NamedTuple, Generic[T]):
    value: T
    line: Line


def split_line(line: Line) -> tuple[str, str]:
    """A line's label and its value."""
    label, *value = re.split("[:：]", line.text, maxsplit=1)
    return label, "".join(value).strip()


def lines_of(text: str) -> Iterator[Line]:
    """The lines that say something, without their comments."""
    text = text.rstrip("\0\x1a")
    if "\0" in text or text.startswith("{\\rtf"):
        raise not_text()
    for number, raw in enumerate(re.split(r"\r{0,2}\n|\r", text), 1):
        kept = raw and _BEFORE_COMMENT.match(_ROUND_SIGN.sub(r"\1", raw) if "#" in raw else raw)
        if kept and not _RULED.fullmatch(content := kept.group().strip().strip("\ufeff\u200b")):
            line = Line(number, content.strip())
            if len(line.text) > MAX_LINE:
                raise line.error("a line may be at most {most} characters", most=MAX_LINE)
            yield line


def empty_record() -> RecordError:
    return RecordError("the record is empty")


def not_text() -> RecordError:
    return RecordError("this is not a text file; save the record as plain text")
