import re
from dataclasses import replace
from typing import get_args

import pytest

from capicua import VARIANTS, CapicuaError, Round, rules
from capicua.bots import LEVELS, bot, heuristics, styles
from capicua.bots.levels import player
from capicua.bots.merits import MeritScorer
from capicua.bots.opponents import (
    LADDERS,
    OPPONENTS,
    Moment,
    bot_for,
    find,
    level_of,
    next_after,
    suggested,
)
from tests.support.games import house_rules, swap_hidden

# Players' matches and progress hold these.
STORED_IDS = """kiko perla don-pancho dona-ines abuela-carey simsim jamil layla rukh azraq
minimus garrula aurelius lupa noctua biscuit bosun-barnacle captain-finn doubloon kraken
yutu baozi taozi lady-yun qinglong""".split()
STYLED = [each for each in OPPONENTS.values() if each.style.liking]
GAMES = {name: rules(name) for name in VARIANTS} | {
    "claims": rules("muggins", claims=True),
    **{f"house-{seed}": house_rules(seed) for seed in range(6)},
}


def test_ids_last_and_fit_a_form_and_are_no_levels():
    ids = [each.id for ladder in LADDERS.values() for each in ladder.opponents]
    assert set(STORED_IDS) <= set(ids)
    assert len({*ids, *LEVELS}) == len(ids) + len(LEVELS)
    assert [name for name in ids if not re.fullmatch("[a-z-]{1,20}", name)] == []


@pytest.mark.parametrize("ladder", LADDERS.values(), ids=LADDERS)
def test_a_ladder_leads_from_its_first_rung_to_one_who_searches(ladder):
    climbed = [ladder.opponents[0]]
    while above := next_after(climbed[-1]):
        climbed.append(above)
    assert tuple(climbed) == ladder.opponents
    assert [(each.world, each.rung) for each in climbed] == [
        (ladder.world, n + 1) for n in range(5)
    ]
    assert [level_of(each.id) for each in climbed[2:]] == ["medium", "hard", "expert"]
    assert len({each.style for each in climbed}) == 5
    assert (ladder.rules().players, ladder.rules().target) == (2, ladder.target)


def test_everyone_has_short_lines_of_their_own_for_every_moment():
    lines = []
    for each in OPPONENTS.values():
        assert set(each.talk) == set(get_args(Moment))
        assert len(each.talk["you_passed"]) > 1
        lines += [line for some in each.talk.values() for line in some]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 55


def test_a_level_is_still_a_level():
    view = Round.setup(rules("block"), ["6-5 4-3 2-1", "0-0"], turn=0).view(0)
    for seed in range(5):
        assert bot_for("easy", seed).choose(view) == bot("easy", seed).choose(view)
    assert (level_of("hard"), find("hard"), find(None)) == ("hard", None, None)
    with pytest.raises(CapicuaError, match="no level called 'wizard'"):
        bot_for("wizard")


@pytest.mark.parametrize(
    ("beaten", "expected"),
    [
        ("", "kiko"),
        ("kiko kraken", "perla"),
        ("don-pancho", "dona-ines"),
        ("kiko abuela-carey", "perla"),
        ("kiko perla don-pancho dona-ines abuela-carey", None),
    ],
)
def test_who_is_suggested(beaten, expected):
    assert suggested(LADDERS["classic"], beaten.split()) == find(expected)


@pytest.mark.parametrize("game", GAMES)
def test_every_style_plays_legally_and_blind_to_hidden_tiles(game):
    one_of_each = {each.style: bot_for(each.id, 1) for each in STYLED}.values()
    round_, choices = Round.deal(GAMES[game], game), 0
    while (seat := round_.turn) is not None and choices < 4:
        action, *others = round_.legal_actions()
        if others:
            choices += 1
            swapped = swap_hidden(round_, seat, choices).view(seat)
            for each in one_of_each:
                action = each.choose(round_.view(seat))
                assert action in round_.legal_actions()
                assert each.choose(swapped) == action
        round_ = round_.apply(action)


@pytest.mark.parametrize(
    ("style", "game", "hand", "line", "expected"),
    [
        (styles.NIBBLER, "block", "6-5 6-6 3-0 2-1", "[6|3]", "3-0"),
        (styles.SHEDDER, "block", "6-5 3-3 3-0 2-1", "[6|3]", "6-5"),
        (styles.HOARDER, "block", "6-6 3-3 3-0 2-1", "[6|3]", "3-0"),
        (styles.MATCHER, "block", "6-6 3-1 6-1 2-0", "[6|2]-[2|3]-[3|0]-[0|1]", "6-1"),
        (styles.LOYALIST, "block", "6-5 3-1 1-0 1-1 2-1", "[6|3]", "3-1"),
        (styles.BLOCKER, "block", "6-5 3-0 5-5 5-4 5-3 5-2 5-1", "[6|3]", "6-5"),
        (styles.GRABBER, "muggins", "6-5 6-2 3-1 5-5", "[6|3]", "6-2"),
    ],
)
def test_a_style_left_to_itself(style, game, hand, line, expected):
    view = Round.setup(rules(game), [hand, "4-4 0-0"], line=line, turn=0).view(0)
    habit = replace(heuristics.easy, style=style, pull=1, care=0, noise=1e-6)
    chosen = {str(player("", habit, seed).choose(view).tile) for seed in range(12)}
    assert chosen == {expected}


def test_an_opponent_follows_its_style_where_its_level_would_not():
    view = Round.setup(rules("block"), ["6-6 3-0 2-1", "4-4 0-0"], line="[6|3]", turn=0).view(0)

    def doubles(name):
        return sum(bot_for(name, seed).choose(view).tile.is_double for seed in range(40))

    assert doubles("perla") < 15 < 30 < doubles("easy")


def test_a_guard_gives_away_the_least():
    view = Round.setup(rules("muggins"), ["6-5 6-2 3-1 5-5", "4-4 0-0"], line="[6|3]", turn=0).view(
        0
    )
    scorer = MeritScorer(view, 0, counts=False)
    given = {play: scorer.merits(play)["rival_points"] for play in view.legal_actions()}
    guard = replace(heuristics.easy, style=styles.GUARD, pull=1, care=0, noise=1e-6)
    assert given[player("", guard, 1).choose(view)] == min(given.values()) < max(given.values())
