"""Records of matches, in the `.dom` format."""

from capicua.notation.reader import read_record
from capicua.notation.record import Record
from capicua.notation.rounds import RecordedRound
from capicua.notation.text import RecordError
from capicua.notation.writer import write_record

__all__ = ["Record", "RecordError", "RecordedRound", "read_record", "write_record"]
