"""Whose points a replay marks as unknown, where losers record their own pips."""

from capicua.i18n import ENGLISH
from capicua.notation import read_record
from capicua.server.analysis.replay import Replay
from capicua.server.analysis.replay_json import replay_json

BEN_GOES_OUT = """\
Variant: kozel
Players: Ana, Ben, Cy
Hand size: 2
Ben: 1-1
Cy: 2-1
Ana: 3-2
Ben: 4-3
"""


def test_the_winner_records_nothing_whatever_the_hidden_hands():
    (round_,) = replay_json(ENGLISH, Replay("CODE", read_record(BEN_GOES_OUT), None))["rounds"]
    assert (round_["ended_by"], round_["unsure_points"]) == (1, [0, 2])
