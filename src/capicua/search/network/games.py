"""What the networks need to know of a game's rules, and which of them plays it."""

from collections.abc import Iterable
from typing import Any

from capicua.core.layouts import layout_of
from capicua.core.masks import SUITS, tiles_in
from capicua.core.rules import Rules
from capicua.core.scoring import divides_counts
from capicua.core.tiles import MAX_PIP, Tile
from capicua.search.network.inputs import RULES


def family_of(rules: Rules) -> str:
    layout = layout_of(rules)
    if rules.matadors:
        return "matadors"
    if layout.has_centre:
        return "trains" if layout.has_trains else "feet"
    if rules.scoring == "headers":
        return "headers"
    if rules.counts_ends:
        return "spinners" if layout.has_spinner else "counts"
    if rules.teams:
        return "large-pairs" if rules.max_pip > 6 else "pairs"
    if rules.players > 2:
        return "singles"
    return "draw" if rules.has_boneyard else "block"


def rows_of(tiles: Iterable[Tile]) -> list[int]:
    """Tiles as a row for each suit."""
    rows = [0] * (MAX_PIP + 1)
    for high, low in tiles:
        rows[high] |= 1 << low
        rows[low] |= 1 << high
    return rows


def fitting_suits(rules: Rules) -> list[int]:
    """For each number, the suit that fits it, matadors apart. The search knows no other fit."""
    fit = rules.fit
    suits = [suit | fit.wild for suit in SUITS]
    masks = map(fit.mask_on, range(rules.max_pip + 1))
    return [0 if mask == fit.wild else suits.index(mask) for mask in masks]


def rule_facts(rules: Rules, number: int) -> dict[str, Any]:
    """The fields of `Facts` that hold for all of round `number`. A list fills an array's start."""
    flags = [RULES + at for at, flag in enumerate(_flags(rules, number)) if flag]
    players = rules.players
    return dict(
        max_pip=rules.max_pip,
        teams=rules.teams,
        draws=rules.has_boneyard,
        plans_draws=family_of(rules) == "draw" and layout_of(rules).has_two_ends,
        draws_one=rules.draw == "one",
        scores_ends=rules.scoring != "none",
        has_trains=layout_of(rules).has_trains,
        matadors=rules.matadors,
        lowest_wins=rules.lowest_wins,
        ends_at_once=rules.finish != "round" and rules.target is not None,
        lands_exactly=rules.lands_exactly,
        double_blank=rules.double_blank,
        target=rules.target or 0,
        unit=_unit(rules),
        step=[1, 2 if players > 3 else 0, players - 1 if players > 2 else 0],
        fitting_suit=fitting_suits(rules),
        wild=rows_of(tiles_in(rules.fit.wild)),
        rule_inputs=len(flags),
        index=flags,
        value=[1.0] * len(flags),
    )


def _unit(rules: Rules) -> int:
    if rules.counts_ends:
        return 1 if divides_counts(rules) else 3 if rules.scoring == "threes" else 5
    return 1 if rules.scoring == "headers" or rules.payout == "point" or rules.tens else 5


def _flags(rules: Rules, number: int) -> tuple[object, ...]:
    """The rules that change good play. A new one goes last, and is ignored until it is trained."""
    layout = layout_of(rules)
    return (
        True,
        rules.teams,
        rules.players == 3,
        rules.players == 4,
        rules.players > 4,
        rules.max_pip == 9,
        rules.max_pip > 9,
        not rules.undealt,
        rules.has_boneyard,
        rules.has_boneyard and rules.draw == "one",
        rules.has_boneyard and rules.reserve,
        rules.draw_freely,
        layout.has_spinner,
        layout.every_double_spins,
        rules.tips_count,
        rules.open_tips,
        rules.chain,
        rules.must_cover,
        rules.scoring == "threes",
        rules.scoring == "fives-and-threes",
        rules.pase_corrido,
        rules.opening_pass,
        rules.first_score,
        rules.both_out,
        rules.block_winner == "player",
        rules.block_winner == "nobody",
        rules.tied_block == "leader",
        rules.payout == "point",
        rules.payout == "penalty",
        rules.payout == "losers",
        rules.collect == "difference",
        rules.collect == "all",
        rules.double_blank,
        rules.lone_blank,
        rules.capicua or rules.la_e_lo,
        rules.chuchazo,
        rules.carroca or rules.cruzada,
        any(rules.prizes[number - 1 : number]),
        rules.finish != "round",
        rules.lands_exactly,
        rules.resets,
        not rules.target,
        not rules.target and number >= (rules.rounds or 1),
    )
