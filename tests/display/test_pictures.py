"""The pictures of tiles, views, rounds and matches, and their text."""

import re
import subprocess
import sys
from dataclasses import replace
from itertools import combinations, islice
from xml.etree import ElementTree

import pytest

from capicua import VARIANTS, Match, Round, Tile, rules
from capicua.core.position import Position
from capicua.display.placing import plan_of
from tests.support.games import HOUSE_RULES, play, play_out, random_states

GAMES = [*((name, {}) for name in VARIANTS), *HOUSE_RULES]
SVG = "{http://www.w3.org/2000/svg}"


def marked(state, attribute):
    """What the picture shows of that kind, in order."""
    root = ElementTree.fromstring(state._repr_svg_())
    assert root.tag == f"{SVG}svg"
    return sorted(each.get(attribute) for each in root.iter() if each.get(attribute))


def names(*hands):
    return sorted(str(tile) for hand in hands for tile in hand)


def printed(state):
    return {Tile(*map(int, pair)) for pair in re.findall(r"\[(\d+)\|(\d+)\]", str(state))}


def apart(one, other):
    return max(abs((one - other).real), abs((one - other).imag))


def check_plan(view):
    plan = plan_of(view)
    assert all(apart(*pair) > 0.99 for pair in combinations(plan.squares, 2))
    places = {Tile(one.pip, two.pip): (one, two) for one, two in plan.tiles}
    for laid in view.layout[1:]:
        inner = [half.at for half in places[laid.tile] if half.pip == laid.inner]
        parent = [half.at for half in places[laid.parent]]
        touches = any(apart(one, other) < 1.01 for one in inner for other in parent)
        assert touches or any(
            min(abs(link[0] - at) for at in ours) < 1
            and min(abs(link[-1] - at) for at in theirs) < 1
            for link in plan.links
            for ours, theirs in ((parent, inner), (inner, parent))
        )


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_every_tile_and_end_is_shown_in_its_place_and_no_hidden_tile(name, options):
    *_, late, ended = random_states(Round.deal(rules(name, **options), 1), 1)
    view = late.view(1)
    check_plan(view)
    assert marked(view, "data-tile") == names(view.laid, view.hand)
    assert marked(view, "data-end") == sorted(end.letter for end in view.ends)
    assert printed(view) == {*view.laid, *view.hand}
    assert printed(ended.view(None)) == set(ended.laid).union(*ended.hands)


@pytest.mark.parametrize("name", ["block", "all-fives", "mexican-train", "chicken-foot"])
def test_a_round_shows_every_tile_from_the_deal_or_from_a_position(name):
    dealt, *_, later = islice(random_states(Round.deal(rules(name), 2), 2), 9)
    for round_ in (dealt, Position.of(later).open(1)):
        check_plan(round_.view(None))
        tiles = (round_.laid, round_.boneyard, *round_.hands)
        assert marked(round_, "data-tile") == names(*tiles)
        assert printed(round_) == set().union(*tiles)


def test_a_tile_has_its_pips_or_else_its_numbers():
    for tile, pips, numbers in (
        (Tile(6, 1), 7, []),
        (Tile(9, 8), 17, []),
        (Tile(12, 0), 0, ["12", "0"]),
    ):
        root = ElementTree.fromstring(tile._repr_svg_())
        assert len({(each.get("cx"), each.get("cy")) for each in root.iter(f"{SVG}circle")}) == pips
        assert [each.text for each in root.iter(f"{SVG}text")] == numbers


def test_a_printed_view():
    start = Round.setup(
        rules("all-fives"), ["5-1 4-4", "5-0 4-1 2-1"], line="[5|5]", boneyard="6-6"
    )
    view = play(start, "5-1 5-0@B").view(1)
    assert str(view).splitlines() == [
        "All Fives - Round 1: Seat 0 to play",
        "",
        "Table      A [1|5] [5|5] [5|0] B",
        "Ends       A=1  B=0  C=5  D=5",
        "Count      1 + 0 = 1",
        "",
        "Seat 0     1 tile",
        "Seat 1     [4|1] [2|1]",
        "Boneyard   1 tile",
        "Score      Seat 0: 0, Seat 1: 0",
        "Last move  5-0@B (Seat 1)",
    ]
    assert repr(view).startswith("View(seat=1, ")


def test_a_match_shows_its_round_and_then_its_winner():
    match = Match.start(rules("block", target=20), 1)
    assert (str(match), match._repr_svg_()) == (str(match.round), match.round._repr_svg_())
    over = play_out(match, 1)
    winner = f"Winner: Seat {over.winners[0]}"
    assert str(over).endswith(winner)
    assert winner in over._repr_svg_()


def test_the_label_of_a_game_stays_text():
    game = replace(rules("block"), variant="<script>&")
    root = ElementTree.fromstring(Round.deal(game, 1)._repr_svg_())
    assert "<script>&" in [each.text for each in root.iter(f"{SVG}text")]


def test_drawing_and_sampling_load_late_and_need_only_the_standard_library():
    script = """
import sys
from capicua import Round, rules
view = Round.deal(rules("draw"), 1).view(0)
assert not {"capicua.display", "capicua.core.sampling"} & sys.modules.keys()
before = set(sys.modules)
str(view), view._repr_svg_(), view.sample()
loaded = {name.partition(".")[0] for name in sys.modules.keys() - before}
assert loaded - sys.stdlib_module_names == {"capicua"}, loaded
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_picture_names_the_partners_where_there_are_any():
    pairs, singles = (Round.deal(rules(name), 1).view(0) for name in ("partnership", "gaple"))
    assert "Partners: Seat 0 &amp; Seat 2, Seat 1 &amp; Seat 3" in pairs._repr_svg_()
    assert "Partners" not in singles._repr_svg_()
