"""The analysis board without its page: a position, the moves tried from it, and their link."""

from capicua.study.sources import address_of

__all__ = ["address_of"]
