"""Setting up, stepping with hidden hands, and the link."""

from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

import pytest

from capicua import Round, rules
from capicua.core.errors import CapicuaError
from capicua.core.position import Position
from capicua.core.variants import VARIANTS
from capicua.i18n import ENGLISH
from capicua.notation import read_record, write_record
from capicua.study import board_link, edits
from capicua.study.changes import Change, changed
from capicua.study.link import MAX_LINK, read_link, write_link
from capicua.study.moment import Moment
from capicua.study.state import Study
from tests.support.records import NOTED

PROBLEM = "game=block&line=5332B26B&hands=655411-xxx&passed=-4&at=0"


def tap(study, kind, text="", seat=0, number=0):
    """As the page does it: through the link."""
    study = changed(study, Change(kind, seat, number, text), study.names_in(ENGLISH))
    assert read_link(write_link(study)) == study
    return study


def moment_of(study):
    return Moment(study.start, study.names_in(ENGLISH), study.lines.path)


def opened(address):
    return read_link(urlsplit(address).query)


def played(game, seed, count):
    rng, round_ = Random(seed), Round.deal(game, seed)
    for _ in range(count):
        after = round_.apply(rng.choice(round_.legal_actions()))
        round_ = round_ if after.result else after
    return round_


def test_a_problem_is_set_up_with_a_tap_a_tile():
    study = read_link("")
    for tile in ("5-3", "3-2", "6-2"):
        study = tap(study, "lay", tile)
    assert list(map(len, study.start.hands)) == [6, 5]
    for tile in ("6-5", "5-4", "1-1"):
        study = tap(study, "hold", tile)
    for _ in range(2):
        study = tap(study, "resize", seat=1, number=-1)
    study = tap(tap(study, "passed", seat=1, number=4), "analyse")
    assert write_link(study) == PROBLEM


def test_a_tile_is_in_one_place_only():
    study = tap(read_link(PROBLEM), "hold", "6-5", seat=1)
    assert "hands=5411x-65xx" in write_link(study)
    assert "line=5332B26B54A&hands=11xx-65xx" in write_link(tap(study, "lay", "5-4"))
    with pytest.raises(CapicuaError, match="take it off the line first"):
        tap(study, "hold", "3-2")
    with pytest.raises(CapicuaError, match="first take off the tiles that join 3-2"):
        tap(study, "lift", "3-2")
    assert "line=5332B&" in write_link(tap(study, "lift", "6-2"))


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        *((name, {}) for name in ("all-fives", "mexican-train", "chicken-foot", "matador")),
        ("five-up", dict(open_tips=True, hand_size=9)),
        ("chicken-foot", dict(centre_from="highest", centre_arms=6, max_pip=9)),
        ("mexican-train", dict(centre_from="hand", own_train_first=True)),
    ],
)
def test_any_table_of_a_game_can_be_tapped_in(variant, options):
    view = played(rules(variant, **{"max_pip": 6} | options), 3, 30).view(None)
    study = Study.blank(view.rules)
    for laid in view.layout[len(study.start.laid) :]:
        offered = [play for play in edits.line_plays(study.start) if play.tile == laid.tile]
        assert offered
        study = tap(study, "lay", str(view.rules.fit.play(laid.tile, laid.end, laid.outer)))
    assert len(view.layout) > 8
    assert [(end.pip, end.tip) for end in study.start.ends] == [(e.pip, e.tip) for e in view.ends]


def test_a_matador_keeps_its_way_round_in_the_link():
    study = read_link("game=matador&line=30&hands=443261-xxx&at=0")
    assert len([each for each in moment_of(study).choices if str(each) != "draw"]) == 5
    study = tap(tap(tap(study, "play", "6-1@A>6"), "go"), "play", "6-1@3>1")
    assert "moves=061Ao6.0_061Ao1&" in write_link(study)
    assert [end.pip for end in moment_of(study).view.ends] == [1, 0]


def test_carried_ties_are_paid_on_the_board():
    study = tap(read_link("game=brazilian&line=41&hands=44&edit=1"), "ties", "2")
    assert moment_of(tap(tap(study, "analyse"), "play", "4-4")).round.points == (4, 0)


def test_a_highest_centre_is_any_double_in_any_round():
    study = read_link("game=chicken-foot&centre_from=highest&round=2&edit=1")
    assert {play.tile.is_double for play in edits.line_plays(study.start)} == {True}
    study = tap(tap(study, "lay", "5-5"), "lay", "7-7")
    assert (study.start.number, [end.pip for end in study.start.ends]) == (2, [7] * 4)
    with pytest.raises(CapicuaError, match="lay it first"):
        tap(tap(study, "lift", "7-7"), "analyse")


def test_a_double_replaces_a_bare_centre():
    study = tap(read_link("game=mexican-train&hands=99&edit=1"), "lay", "9-9")
    assert (study.start.number, study.start.hands[0]) == (4, (None,))
    with pytest.raises(CapicuaError, match="clear the line"):
        tap(tap(study, "lay", "9-2@A"), "round", "1")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_round_opens_as_it_was_played(variant):
    round_ = played(rules(variant), 1, 14)
    study = opened(board_link(round_))
    moment = moment_of(study)
    assert study.rules == round_.rules
    assert [set(hand) for hand in moment.hands] == [set(hand) for hand in round_.hands]
    assert set(moment.choices) == set(round_.legal_actions())
    assert (moment.view.ends, moment.view.scores) == (round_.ends, round_.scores)
    assert study.start.boneyard == ()
    saved = read_record(write_record(moment.record))
    assert moment_of(opened(board_link(saved.played[0]))).view.ends == round_.ends
    here = tap(study, "edit-here")
    assert set(moment_of(here).choices) == set(round_.legal_actions())


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_a_hidden_hand_really_did_is_among_its_choices(variant):
    rng, round_ = Random(2), played(rules(variant), 2, 2)
    study = Study(Position.of(round_.view(0))).completed()
    for _ in range(10):
        if round_.turn is None:
            break
        action = rng.choice(round_.legal_actions())
        assert action in moment_of(study).choices
        study, round_ = tap(study, "play", str(action)), round_.apply(action)
    for known, held in zip(moment_of(study).hands, round_.hands, strict=True):
        assert set(known) <= {None, *held}


def test_a_pass_rules_tiles_out_and_a_known_tile_rules_out_a_pass():
    study = tap(read_link(PROBLEM), "play", "6-5@A")
    choices = list(map(str, moment_of(study).choices))
    assert choices == ["pass", "6-6@A", "6-3@A", "6-1@A", "6-0@A"]
    with pytest.raises(CapicuaError, match="6-4"):
        tap(study, "play", "6-4")
    known = replace(study, start=tap(study, "hold", "6-1", seat=1).start)
    assert "pass" not in map(str, moment_of(known).choices)


def test_a_record_gives_only_what_it_tells():
    address = board_link(NOTED, 2)
    assert address == (
        "/analysis?game=draw&hands=66635541322011-xxxxxxx&leader=0&moves=0661t162A020A"
        "&name=North&name=South&at=2"
    )
    assert moment_of(opened(address)).hands[1] == (None,) * 8


def test_an_edit_keeps_the_moves_and_the_first_that_no_longer_fits_says_why():
    study = read_link(PROBLEM.replace("at=0", "moves=065A161A011A&at=3"))
    study = tap(tap(study, "hold", "1-1"), "hold", "2-2")
    moment, why = Moment.furthest(study.start, ("Ana", "Ben"), study.lines.line)
    assert len(study.lines.line) == 3
    assert (len(moment.path), str(why)) == (2, "1-1 is not in Ana's hand")


def test_after_a_known_draw_only_that_tile_can_be_played():
    study = read_link("game=draw&line=53&hands=xxx-6600&moves=0k54&at=1")
    assert list(map(str, moment_of(study).choices)) == ["5-4@A"]


def test_large_hands_shrink_with_the_set():
    study = read_link(f"game=draw&max_pip=15&hands=65ff{'x' * 40}-{'x' * 40}&at=0")
    link = write_link(edits.with_rules(study, rules("block")))
    assert link == "game=block&hands=65xxxxxx-xxxxxxx&edit=1&at=0"


def test_another_game_keeps_what_fits():
    study = read_link("game=draw&max_pip=9&line=5332B&hands=9865-xx&passed=-49&scores=5-0&at=0")
    assert write_link(edits.with_rules(study, rules("all-fives"))) == (
        "game=all-fives&scores=5-0&line=5332B&hands=65x-xx&passed=-4&edit=1&at=0"
    )
    trains = edits.with_rules(study, rules("mexican-train", players=3))
    assert write_link(trains) == "game=mexican-train&players=3&hands=9865-xx&passed=-49&edit=1&at=0"


@pytest.mark.parametrize(
    "game",
    [
        rules("draw", rounds=3),
        rules("block", target=None),
        rules("all-fives", players=4, teams=False),
        rules("puerto-rican", prizes=(), target=200),
        rules("mexican-train", players=5, max_pip=15, chain=True),
        replace(rules("cuban"), variant="Our club's"),
    ],
)
def test_house_rules_survive_the_link(game):
    assert read_link(write_link(Study.blank(game))).rules == game


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("game=chess", "no game called 'chess'"),
        ("hands=665", "cannot read '665' as the link's hands"),
        ("hands=77", "7-7 is not in this game's double-6 set"),
        ("hands=x-x-x", "the link's hands"),
        ("turn=2", "the link's turn"),
        ("passed=7", "the link's passed"),
        ("moves=265A", "the link's moves"),
        ("moves=065A.1_", "the link's moves"),
        ("line=5342B", "4-2"),
        ("players=99", "players must be a whole number"),
        ("moves=" + "0p" * 1001, "at most 1000 moves"),
        ("x" * (MAX_LINK + 1), "at most 6000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_names_its_fault(query, why):
    with pytest.raises(CapicuaError, match=why):
        read_link(query)
