import ast
import json
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest

import capicua
from capicua import VARIANTS, Rules, RulesError, Tile, rules


@pytest.mark.parametrize(
    ("name", "options", "fewest", "sizes"),
    [
        ("block", {}, 2, [7, 5, 5]),
        ("draw", {}, 2, [7, 5, 5]),
        ("muggins", {}, 2, [7, 5, 5]),
        ("all-fives", {}, 2, [7, 5, 5]),
        ("fives-and-threes", {}, 2, [7, 5, 5]),
        ("bergen", {}, 2, [6, 6, 5]),
        ("partnership", {}, 4, [7]),
        ("cuban", {}, 4, [10]),
        ("jamaican", {"teams": False}, 2, [14, 9, 7]),
        ("mexican-train", {}, 2, [15, 15, 15, 12, 12, 10, 10, 8, 8]),
        ("mexican-train", {"max_pip": 9}, 2, [10, 10, 10]),
        ("mexican-train", {"max_pip": 15}, 2, [15] * 5 + [12] * 2 + [10] * 4),
        ("chicken-foot", {}, 2, [20, 14, 11, 9, 7]),
        ("chicken-foot", {"max_pip": 12}, 4, [18, 14, 12, 10, 9]),
        ("chicken-foot", {"max_pip": 15}, 6, [18, 15, 14, 12, 10, 10, 9]),
        ("five-up", {}, 2, [5, 5, 5]),
        ("sniff", {}, 2, [7, 6, 5]),
        ("all-threes", {}, 2, [7, 5, 5]),
        ("matador", {}, 2, [7, 6, 5]),
        ("kozel", {}, 2, [7, 7, 7]),
        ("gaple", {}, 4, [7, 5]),
        ("block", {}, 5, [5, 8, 7, 6, 6, 5]),
        ("draw", {"max_pip": 9}, 5, [10, 8, 7, 6, 6, 5]),
        ("fives-and-threes", {"max_pip": 12}, 5, [10, 10, 10, 10, 10, 9]),
    ],
)
def test_hand_sizes(name, options, fewest, sizes):
    seats = range(fewest, fewest + len(sizes))
    assert [rules(name, players=n, **options).hand_size for n in seats] == sizes


def test_how_long_each_match_lasts():
    assert {name: rules(name).target or rules(name).rounds for name in VARIANTS} == {
        "block": 100,
        "draw": None,
        "muggins": 250,
        "all-fives": 250,
        "fives-and-threes": 61,
        "bergen": 15,
        "partnership": 100,
        "cuban": 100,
        "puerto-rican": 500,
        "dominican": 200,
        "jamaican": 6,
        "mexican-train": 13,
        "chicken-foot": 10,
        "five-up": 61,
        "sniff": 250,
        "all-threes": 61,
        "matador": 100,
        "brazilian": 6,
        "kozel": 101,
        "gaple": 101,
        "international": 200,
    }
    assert rules("all-fives", players=3).target == 200
    assert rules("mexican-train", max_pip=9).rounds == 10


def test_a_target_and_a_length_replace_one_another():
    assert rules("block", rounds=3).target is None
    assert rules("mexican-train", target=None).rounds is None


def test_who_plays_in_pairs():
    assert not rules("block", players=4).teams
    assert rules("block", teams=True).players == 4
    assert rules("all-fives", players=4).teams
    assert not rules("all-fives", players=4, teams=False).teams
    assert rules("jamaican").teams
    assert not rules("jamaican", players=3).teams


def test_three_at_cut_throat_leave_out_the_double_blank():
    assert Tile(0, 0) not in rules("jamaican", players=3).tiles
    assert Tile(0, 0) in rules("jamaican", players=2).tiles


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("partnership", {"players": 3}, "teams players"),
        ("block", {"players": 11}, "players layout"),
        ("block", {"players": 6, "max_pip": 6}, "players hand_size max_pip"),
        ("block", {"draw_freely": True}, "draw_freely draw"),
        ("block", {"open_tips": True}, "open_tips layout"),
        ("block", {"centre_arms": 6}, "centre_arms layout"),
        ("block", {"centre_from": "hand"}, "centre_from layout"),
        ("block", {"out_point": 0}, "out_point payout"),
        ("block", {"finish": "bounce"}, "finish payout"),
        ("block", {"first_score": 100}, "first_score payout"),
        ("brazilian", {"first_score": 5}, "first_score payout"),
        ("muggins", {"tens": True}, "tens round_to"),
        ("muggins", {"sporting": True}, "sporting lead"),
        ("partnership", {"turned_up": True}, "turned_up hand_size"),
        ("jamaican", {"out_point": 0}, "out_point scoring"),
        ("brazilian", {"teams": False, "players": 2, "hand_size": 14}, "redeal hand_size"),
        ("brazilian", {"layout": "spinner"}, "la_e_lo layout"),
        ("kozel", {"carry_ties": True}, "carry_ties payout"),
        ("kozel", {"finish": "at-once"}, "finish payout"),
        ("matador", {"layout": "spinner"}, "matadors layout"),
        ("matador", {"scoring": "fives"}, "matadors scoring"),
        ("block", {"players": 4, "hand_size": 8}, "players hand_size max_pip"),
        ("block", {"reserve": 2}, "reserve draw"),
        ("draw", {"reserve": 15}, "reserve hand_size"),
        ("block", {"target": 100, "rounds": 3}, "target rounds"),
        ("block", {"chain": True}, "chain layout"),
        ("block", {"claims": True}, "claims scoring"),
        ("block", {"block_winner": "nobody"}, "block_winner scoring"),
        ("cuban", {"max_pip": 15, "hand_size": 34}, "redeal hand_size"),
        ("bergen", {"layout": "spinner"}, "scoring layout"),
        ("jamaican", {"target": 100}, "resets target"),
        ("mexican-train", {"teams": True}, "teams layout"),
        ("mexican-train", {"rounds": 14}, "rounds max_pip"),
        ("mexican-train", {"target": 100}, "target layout"),
        ("chicken-foot", {"collect": "all"}, "collect payout"),
    ],
)
def test_a_clash_names_its_options(name, options, named):
    with pytest.raises(RulesError, match="clash") as refusal:
        rules(name, **options)
    assert all(f"{option}=" in str(refusal.value) for option in named.split())


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": "2"},
        {"players": None},
        {"players": True},
        {"max_pip": 7},
        {"max_pip": 6.0},
        {"teams": "no"},
        {"target": 0},
        {"target": 1.5},
        {"hand_size": 0},
        {"draw": "two"},
        {"draw": ["one"]},
        {"prizes": 5},
        {"prizes": [-1]},
    ],
)
def test_a_bad_value_names_its_option(options):
    with pytest.raises(RulesError, match=f"{next(iter(options))} must be"):
        rules("draw", **options)


def test_unknown_names_get_a_way_forward():
    with pytest.raises(RulesError, match=r"'blok'.*block, draw"):
        rules("blok")
    with pytest.raises(RulesError, match=r"'taget'; try target, or see"):
        rules("block", taget=50)
    with pytest.raises(RulesError, match="'variant'"):
        rules("block", variant="draw")


def test_an_error_survives_a_trip_between_processes():
    with pytest.raises(RulesError) as refusal:
        rules("{oops}")
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@pytest.mark.parametrize("name", VARIANTS)
def test_rules_are_frozen_values_that_can_be_stored(name):
    game = rules(name)
    assert Rules(**json.loads(json.dumps(game.as_dict()))) == game
    assert hash(game) == hash(rules(name))
    with pytest.raises(FrozenInstanceError):
        game.target = 1


def test_no_code_asks_which_game_this_is():
    def names_the_variant(node):
        return isinstance(node, ast.Attribute) and node.attr == "variant"

    def has_text(node):
        return any(isinstance(n, ast.Constant) and n.value in VARIANTS for n in ast.walk(node))

    tests = [
        f"{path.name}:{node.lineno}"
        for path in Path(capicua.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Compare | ast.Match)
        and names_the_variant(node.left if isinstance(node, ast.Compare) else node.subject)
        and has_text(node)
    ]
    assert tests == []


def test_the_rules_and_the_plain_bots_load_nothing_heavy():
    code = (
        "import sys, capicua, capicua.bots;"
        "r = capicua.Round.deal(capicua.rules('cuban'), 1);"
        "capicua.bots.bot('hard').choose(r.view(r.turn));"
        "print(sorted({'numpy', 'numba', 'fastapi'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("name", ["targit", "zzz", "x" * 5000])
def test_an_unknown_option_gets_the_nearest_few_and_the_manual(name):
    with pytest.raises(RulesError, match=r"; try \w+(, \w+){0,2}, or see docs/rules.md$"):
        rules("block", **{name: 1})
