"""A file's bytes as text. No other part of `notation` needs more than the standard library."""

from charset_normalizer import from_bytes

from capicua.notation.text.lines import not_text

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    # A record is not prose, and a name may be all symbols: a lower threshold takes those for noise.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=2.0)
    # Records are written in UTF-8, and with a name such as ☆Ana☆ the library ranks that second.
    reading = next((each for each in readings if each.encoding == "utf_8"), readings.best())
    if reading is None:
        raise not_text()
    return str(reading)
