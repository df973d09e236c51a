"""The analysis board without its page: a position, the moves tried from it, and their link."""

from capicua.study.sources import board_link

__all__ = ["board_link"]
