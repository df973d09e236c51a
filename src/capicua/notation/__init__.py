"""Records of matches, in the `.dom` format."""

from capicua.notation.reader import read_record, read_records
from capicua.notation.record.match import Record
from capicua.notation.record.rounds import RecordedRound
from capicua.notation.text.lines import RecordError
from capicua.notation.writer import write_record

__all__ = ["Record", "RecordError", "RecordedRound", "read_record", "read_records", "write_record"]
