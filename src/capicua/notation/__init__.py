"""Records of matches, in the `.dom` format."""

from capicua.notation.record import Record, RecordedRound
from capicua.notation.writer import write_record

__all__ = ["Record", "RecordedRound", "write_record"]
