"""Converts between the plain rules' objects and the kernel's records."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any, get_args

import numpy as np

from capicua.core import actions
from capicua.core.actions import Action, Play
from capicua.core.doubles import BY_DOUBLE, first_asked
from capicua.core.ends import Ends, letter, letter_index
from capicua.core.laying import opening_ends
from capicua.core.layouts import Laid, layout_of
from capicua.core.moves import Phase
from capicua.core.opening import Opening
from capicua.core.round import Round
from capicua.core.rules import OPTIONS, Rules
from capicua.core.scoring import false_call
from capicua.core.shuffle import TOO_LONG_A_SUIT, TOO_MANY_DOUBLES, needs_double, seed_text
from capicua.core.tiles import Tile
from capicua.search.kernel.jit import dtype_of, zeroed
from capicua.search.kernel.rules.game import NOBODY, WORD, Game
from capicua.search.network.games import fitting_suits, rows_of

# NumPy arrays of the kernel's records. Their fields are read and written by name.
Records = Any

_WORDS = (actions.DRAW, actions.PASS, actions.YIELD, actions.STOP, actions.CLAIM, actions.MUGGINS)
_PHASES = tuple(Phase)
_NUMBERS = (
    "players sides max_pip hand_size must_cover both_out claims pase_corrido round_to "
    "double_blank capicua chuchazo sporting turned_up draw_freely own_train_first open_tips "
    "tips_count divided round_each tens first_score opening_pass lone_blank out_point carroca "
    "la_e_lo cruzada matadors"
)
_CHOICES = "centre_from draw scoring block_winner tied_block payout collect lone_in finish"
_LAYOUT = (
    "has_centre has_two_ends has_spinner every_double_spins has_trains has_toes "
    "plays_again_after_double"
)


def seed_number(seed: int | str | None) -> int:
    return int.from_bytes(
        sha256(seed_text(seed).encode(errors="replace")).digest()[:8], signed=True
    )


def tile_code(tile: Tile) -> int:
    return tile[0] << 4 | tile[1]


def action_code(rules: Rules, action: Action, ends: Ends) -> int:
    if not isinstance(action, Play):
        return WORD + _WORDS.index(action)
    for end in ends:
        if end.letter == action.end:
            inner, outer = rules.fit.halves(action, end)
            return letter_index(end.letter) << 8 | inner << 4 | outer
    return tile_code(action.tile)


def action_of(rules: Rules, code: int, ends: Ends) -> Action:
    if code >= WORD:
        return _WORDS[code - WORD]
    tile = Tile(code >> 4 & 15, code & 15)
    return rules.fit.play(tile, letter(code >> 8) if ends else None, outer=code & 15)


def copies(record: bytes, struct: type, count: int = 1) -> Records:
    """Far quicker than NumPy's own copy, which goes field by field."""
    return np.frombuffer(bytearray(record * count), dtype_of(struct))


@lru_cache(maxsize=64)
def packed_rules(rules: Rules) -> bytes:
    """The rules alone, with no tile anywhere."""
    games = zeroed(Game)
    g = games[0]
    for name in _NUMBERS.split():
        g[name] = getattr(rules, name)
    for name in _CHOICES.split():
        g[name] = get_args(OPTIONS[name]).index(getattr(rules, name))
    for name in _LAYOUT.split():
        g[name] = getattr(layout_of(rules), name)
    g["fitting_suit"][: rules.max_pip + 1] = fitting_suits(rules)
    g["redeal_doubles"] = TOO_MANY_DOUBLES.get(rules.redeal, 0)
    g["redeal_suit"] = TOO_LONG_A_SUIT.get(rules.redeal, 0)
    g["needs_double"] = needs_double(rules)
    g["heaviest_leads"] = rules.no_double == "heaviest"
    g["target"], g["false_call"] = rules.target or 0, false_call(rules)
    g["side"][: rules.players] = [rules.side(seat) for seat in range(rules.players)]
    g["last_player"] = g["winner"] = NOBODY
    g["unlaid"], g["holding"] = rows_of(rules.tiles), rules.players
    g["phase"] = _PHASES.index(Phase.CHAIN_START if rules.chain else Phase.PLAY)
    return bytes(games.tobytes())


def opening_games(rules: Rules, opening: Opening, count: int) -> Records:
    """`count` games, of which the first is the table before any action, with empty hands."""
    games = empty_tables(rules, opening, count)
    g = games[0]
    _set_table(g, opening_ends(rules, opening), [laid.tile for laid in opening.layout])
    if midway := opening.midway:
        g["turn"], g["phase"], g["passes"] = midway.turn, _PHASES.index(midway.phase), midway.passes
        g["last_player"] = NOBODY if midway.last_player is None else midway.last_player
        suits = fitting_suits(rules)
        g["lacks"][: rules.players] = [sum({1 << suits[n] for n in each}) for each in midway.passed]
        g["no_matador"] = sum(1 << seat for seat, each in enumerate(midway.passed) if each)
    return games


def empty_tables(rules: Rules, opening: Opening, count: int) -> Records:
    """As `opening_games`, but without the centre or the line."""
    games = copies(packed_rules(rules), Game, count)
    g, lead = games[0], opening.lead
    g["turn"] = g["leader"] = lead.seat
    g["by_double"], g["may_yield"] = lead.by_double, rules.may_yield and lead.earned
    g["lead_rule"] = BY_DOUBLE.index(lead.rule)
    g["first_asked"], g["ties"] = first_asked(rules, opening.number, lead), opening.ties
    g["prize"] = rules.prizes[opening.number - 1] if opening.number <= len(rules.prizes) else 0
    if any(opening.scores):
        set_scores(g, opening.scores)
    return games


def undealt_games(rules: Rules, opening: Opening) -> tuple[Records, int]:
    """Two games for the kernel's `deal`, and the number of tiles to shuffle."""
    games, aside = empty_tables(rules, opening, 2), rules.set_aside(opening.number)
    ends: Ends = ()
    if rules.has_centre:
        # Where the highest double held is the centre, the deal corrects this one.
        centre = rules.centre(opening.number) or rules.tiles[-1]
        ends = layout_of(rules).first_ends(rules, Laid(centre, *centre))
    _set_table(games[0], ends, [aside] if aside else [])
    tiles = [tile_code(tile) for tile in rules.tiles if tile != aside]
    games[0]["boneyard"][: len(tiles)] = tiles
    if rules.draw != "none":
        games[0]["drawable"] = rules.undealt - rules.reserve
    return games, len(tiles)


def round_games(round_: Round, count: int = 1) -> Records:
    """`count` games, of which the first is this unfinished round with every tile known."""
    rules = round_.rules
    games = empty_tables(rules, round_.opening, count)
    g = games[0]
    _set_table(g, round_.ends, round_.laid)
    set_hands(g, rules, round_.hands)
    g["holding"] = sum(map(bool, round_.hands))
    g["boneyard"][: len(round_.boneyard)] = [tile_code(tile) for tile in round_.boneyard]
    g["drawable"], g["passes"] = round_.drawable, round_.passes
    g["turn"], g["phase"] = round_.turn, _PHASES.index(round_.phase)
    g["points"][: rules.sides] = round_.points
    g["last_player"] = NOBODY if round_.last_player is None else round_.last_player
    return games


def set_scores(g: Records, scores: Sequence[int]) -> None:
    """Scores are whole numbers of any size, and the kernel's are not."""
    g["scores"][: len(scores)] = [min(score, 1 << 52) for score in scores]


def set_hands(g: Records, rules: Rules, hands: Sequence[Sequence[Tile]]) -> None:
    g["hand"][: len(hands)] = [rows_of(hand) for hand in hands]
    g["size"][: len(hands)] = [len(hand) for hand in hands]
    g["weight"][: len(hands)] = [sum(map(rules.weight, hand)) for hand in hands]


def _set_table(g: Records, ends: Ends, laid: Sequence[Tile]) -> None:
    live = due = private = grown = doubled = waiting = 0
    sides = [end.pip for end in ends if end.on_double] if g["has_spinner"] else []
    pips, has_trains = g["pip"], g["has_trains"]
    for end in ends:
        at = letter_index(end.letter)
        pips[at] = end.pip
        live |= (not (end.asleep or end.dead)) << at
        due |= end.due << at
        private |= (end.owner is not None and not end.marked) << at
        grown |= bool(end.tip or end.halves) << at
        waiting |= (end.tip is None and end.pip in sides) << at
        doubled |= end.on_double << at
        if end.tip and has_trains:
            g["since"][at] = laid.index(end.tip) + 1
    g["suit"] = g["fitting_suit"][pips]
    g["ends"] = letter_index(ends[-1].letter) + 1 if ends else 0
    g["live"], g["due"], g["shared"], g["grown"], g["doubled"] = live, due, ~private, grown, doubled
    g["waiting"], g["laid"] = waiting, len(laid)
    if g["has_spinner"]:
        doubles = [1 << tile.high for tile in laid if tile.is_double]
        g["spinners"] = sum(doubles if g["every_double_spins"] else doubles[:1])
    g["unlaid"] &= ~np.array(rows_of(laid), np.int32)
