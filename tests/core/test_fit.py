"""`rules.fit` is the one owner of which tiles fit an end: under another fit, all else follows."""

import pytest

from capicua import VARIANTS, IllegalActionError, Match, Round, rules
from capicua.bots import bot
from capicua.core.evidence import not_held, voids
from capicua.core.masks import mask_of
from capicua.notation import Record, read_record, write_record
from capicua.table.view_json import view_json
from tests.support.games import SUM_TO_SIX, legal, pips, with_another_fit

BLOCK = with_another_fit(rules("block"))


def test_the_fit_decides_what_is_legal_and_how_a_tile_lies():
    round_ = Round.setup(BLOCK, ["5-3 4-2 1-1", "0-0"], line="[1|2]")
    assert legal(round_) == ["4-2@B", "5-3@A"]
    assert pips(round_.apply("5-3")) == [3, 2]
    with pytest.raises(IllegalActionError, match="does not match"):
        round_.apply("1-1")


def test_a_pass_shows_the_lack_of_the_tiles_that_would_fit():
    view = Round.setup(BLOCK, ["2-2", "0-0"], line="[1|2]").apply("pass").view(1)
    assert voids(view) == [{4, 5}, set()]
    assert view_json(view)["moves"][0]["lacked"] == [4, 5]


@pytest.mark.parametrize("variant", [name for name in VARIANTS if not rules(name).matadors])
def test_bots_evidence_and_records_follow_the_fit(variant, monkeypatch):
    monkeypatch.setattr("capicua.core.options.SAME_NUMBER", SUM_TO_SIX)
    game, hard = rules(variant, max_pip=6), bot("hard", 1)
    match = Match.start(game, 1)
    while not match.rounds:
        view = match.view(match.turn)
        assert hard.explain(view)
        for hand, ruled_out in zip(match.round.hands, not_held(view), strict=True):
            assert not mask_of(hand) & ruled_out
        match = match.apply(hard.choose(view))
    (played,) = match.rounds
    layout = {laid["tile"]: laid for laid in view_json(played.view(0))["layout"]}
    for laid in list(layout.values())[1:]:
        assert str(6 - laid["inner"]) in laid["parent"]
    record = Record.of(game, match.rounds, [f"P{seat}" for seat in range(game.players)])
    assert read_record(write_record(record)) == record
