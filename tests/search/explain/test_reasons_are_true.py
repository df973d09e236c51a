"""Each kind of reason, checked by playing on with the plain rules and the real hands."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from capicua import VARIANTS, IllegalActionError, Match, Tile, rules
from capicua.core.actions import CLAIM, DRAW, MUGGINS, PASS, STOP, YIELD, Play
from capicua.core.evidence import not_held
from capicua.core.masks import BIT
from capicua.core.moves import CHAINING, Phase
from capicua.core.trail import best_trail
from capicua.search.explain import phrases as say
from capicua.search.explain.facts import facts_after
from capicua.search.explain.reasons import in_favour, reason
from tests.support import naive_scores
from tests.support.games import HOUSE_RULES

GAMES = [
    *((variant, {}) for variant in VARIANTS),
    *HOUSE_RULES[1:9],
    ("chicken-foot", dict(max_pip=6, players=3)),
    ("fives-and-threes", dict(target=7, hand_size=2)),
    ("fives-and-threes", dict(finish="bounce", target=7, out_point=0)),
    ("all-fives", dict(open_tips=True, draw_freely=True, turned_up=True, first_score=10)),
    ("muggins", dict(draw_freely=True, draw="one", first_score=10, target=20)),
    ("dominican", dict(opening_pass=25, sporting=True)),
    ("gaple", dict(players=5, lone_blank=25, lone_in="suit")),
    ("matador", dict(players=4, teams=True, draw="none", reserve=0)),
    ("kozel", dict(players=3, hand_size=4)),
    ("mexican-train", dict(centre_from="hand", own_train_first=True, players=3, max_pip=6)),
]
ACTIONS = 150


def is_matador(game, tile):
    return game.matadors and tile.weight in (0, 7)


def fits(game, tile, number):
    return is_matador(game, tile) or (7 - number if game.matadors else number) in tile


class Played:
    """A play as the rules make it. What a seat could do next is found by trying it."""

    def __init__(self, before, play):
        self.before, self.play, self.tile, self.rules = before, play, play.tile, before.rules
        self.seat, self.after = before.turn, self.made(before, play)
        self.hand, self.view = self.after.hands[self.seat], before.view(before.turn)
        self.end = next((end for end in before.ends if end.letter == play.end), None)
        self._usable = {}

    @staticmethod
    def made(state, play):
        after = state.apply(play)
        if after.phase is not Phase.CLAIM or after.result:
            return after
        side = state.rules.side(state.turn)
        claimed = after.apply(CLAIM)
        return claimed if claimed.points[side] > after.points[side] else after.apply(STOP)

    def holding(self, seat, tile):
        """That seat's turn, with the tile in place of one of its own."""
        after, hands = self.after, list(self.after.hands)
        hands[seat] = (tile, *[each for each in hands[seat] if each != tile])[: len(hands[seat])]
        phase = Phase.CHAIN_START if after.phase in CHAINING else Phase.PLAY
        return replace(after, hands=tuple(hands), turn=None if after.result else seat, phase=phase)

    def ends_for(self, seat, tile):
        state, ends, wild = self.holding(seat, tile), [], is_matador(self.rules, tile)
        for end in state.ends:
            if fits(self.rules, tile, end.pip):
                with suppress(IllegalActionError):
                    state.apply(Play(tile, end.letter, tile.low if wild else None))
                    ends.append(end)
        return ends

    def usable(self, seat):
        if seat not in self._usable:
            doubles = {Tile(end.pip, end.pip) for end in self.after.ends}
            doubles = {Tile(0, 0)} if self.rules.matadors else doubles
            self._usable[seat] = [end for tile in doubles for end in self.ends_for(seat, tile)]
        return self._usable[seat]

    def numbers(self, seat):
        return {end.pip for end in self.usable(seat)}

    def opened(self, seat, number):
        return any((end.tip, end.pip) == (self.tile, number) for end in self.usable(seat))

    def fitting(self, seat, tiles):
        numbers = self.numbers(seat)
        return sum(any(fits(self.rules, tile, number) for number in numbers) for tile in tiles)

    def may_hold(self, seat):
        ruled_out = not_held(self.view)[seat]
        tiles = [tile for tile in self.view.unseen if not ruled_out & BIT[tile]]
        assert set(self.after.hands[seat]) <= set(tiles)
        return tiles

    def scores(self, seat, tiles):
        """The most that each of those tiles would score, for those that would."""
        states = ((self.holding(seat, tile), tile) for tile in tiles)
        best = (
            max(
                (
                    scored(state, self.made(state, Play(tile, end.letter)))
                    for end in self.ends_for(seat, tile)
                ),
                default=0,
            )
            for state, tile in states
        )
        return [points for points in best if points > 0]

    def showed(self, seat, number, lack=say.PASSED, needed=None):
        assert (lack in (say.PASSED, say.DREW)) != self.rules.matadors
        if lack == say.NO_MATADOR:
            return number == 0 and any(move[:2] == (seat, PASS) for move in self.before.moves)
        assert needed == (7 - number if self.rules.matadors else None)
        word = PASS if lack in (say.PASSED, say.PASSED_NEEDING) else DRAW
        assert word == PASS or not self.rules.draw_freely
        return any(
            (move.seat, move.action) == (seat, word) and number in {e.pip for e in move.open_ends}
            for move in self.before.moves
        )

    def lacks(self, seat, numbers):
        return not any(fits(self.rules, t, n) for t in self.after.hands[seat] for n in numbers)

    def is_partner(self, seat):
        return seat != self.seat and self.rules.side(seat) == self.rules.side(self.seat)

    def led(self, seat, number):
        first = next(move for move in self.before.moves if isinstance(move.action, Play))
        return (first.seat, first.action.tile) == (seat, Tile(number, number))

    def blocks(self):
        """The round's result if no tile is laid again; else `None`."""
        state = self.after
        while not state.result and not isinstance(action := state.legal_actions()[0], Play):
            state = state.apply(action)
        return state.result if state.result and state.result.blocked else None

    def stays_open(self):
        others = [s for s, hand in enumerate(self.after.hands) if hand and s != self.seat]
        unseen = self.view.unseen if self.after.drawable else []
        tiles = [*self.hand, *unseen, *(tile for seat in others for tile in self.may_hold(seat))]
        return self.fitting(self.seat, tiles)

    def own_end(self, state):
        return next(end for end in state.ends if end.owner == self.seat)

    def run(self):
        pip = self.own_end(self.after).pip
        trail = best_trail(self.after.rules.fit, self.hand, pip)
        for tile in trail:
            assert pip in tile
            pip = tile.other(pip)
        return len(trail) + (self.end.owner == self.seat)


def scored(before, after):
    """The points that the ends paid, without what going out did."""
    old = sum(len(move.awards) for move in before.moves)
    awards = after.result.awards if after.result else [a for m in after.moves for a in m.awards]
    by_ends = ("fives", "threes", "double-header", "triple-header")
    by_ends += ("bounce",) * (not after.result)
    return sum(award.points for award in awards[old:] if award.reason in by_ends)


def weight(game, hand):
    return naive_scores.weight(game, [tuple(tile) for tile in hand])


def cut(p):
    return weight(p.rules, p.view.hand) - weight(p.rules, p.hand)


def finish(p):
    """What the last tile would pay on the ends as they are."""
    state = p.holding(p.seat, p.hand[0])
    awards = state.apply(state.legal_actions()[0]).result.awards
    return sum(award.points for award in awards if award.reason != "ties")


def showing(number, tiles):
    return sum(number in tile for tile in tiles)


def gain(state, word):
    side = state.rules.side(state.turn)
    return state.apply(word).points[side] - state.points[side]


# For a play `p`, and the values of the sentence.
FACTS = {
    say.SCORES: lambda p, points: scored(p.before, p.after) == points,
    say.WINS: lambda p, points: (
        scored(p.before, p.after) == points
        and p.after.result
        and p.after.scores[p.rules.side(p.seat)] >= p.rules.target
    ),
    say.ON_THE_BOARD: lambda p, points: (
        (p.before.scores[p.rules.side(p.seat)], scored(p.before, p.after)) == (0, points)
    ),
    say.NO_BOUNCE: lambda p: p.after.scores == p.before.scores and not p.after.moves[-1].awards,
    say.SETS_UP_FINISH: lambda p, kept, points: (
        p.hand == (Tile.parse(kept),) and finish(p) == points
    ),
    say.SHEDS_BLANK: lambda p, count: p.tile == Tile(0, 0) and weight(p.rules, [p.tile]) == count,
    say.GUARDS_BLANK: lambda p, count: (
        Tile(0, 0) in p.hand
        and weight(p.rules, p.hand) == sum(tile.weight for tile in p.hand)
        and weight(p.rules, [Tile(0, 0)]) == count
    ),
    say.STAYS_ON_ZERO: lambda p, count: (
        weight(p.rules, p.hand) == count
        and naive_scores.added(p.rules, p.before.scores[p.seat], count) == 0
    ),
    say.BLOCKS: lambda p, seat, count: p.blocks() and p.blocks().weights[p.seat] == count,
    say.EMPTIES_BONEYARD: lambda p, seat, count: (
        p.after.turn == seat
        and p.after.drawable
        and p.blocks()
        and len(p.blocks().hands[seat]) == len(p.after.hands[seat]) + p.after.drawable
    ),
    say.AVOIDS_BLOCK: lambda p, count: p.stays_open(),
    say.BOTH_ENDS: lambda p, seat, number, **lack: (
        p.showed(seat, number, **lack) and [end.pip for end in p.after.ends] == [number] * 2
    ),
    say.ONLY_LACKED: lambda p, seat, number, **lack: (
        p.showed(seat, number, **lack) and p.numbers(seat) == {number}
    ),
    say.PASSED_ON_BOTH: lambda p, seat, number, other: (
        p.showed(seat, number) and p.showed(seat, other) and p.numbers(seat) == {number, other}
    ),
    say.SHUTS_OUT: lambda p, seat: p.lacks(seat, p.numbers(seat)),
    say.OPENS_LACKED: lambda p, seat, number, **lack: (
        p.showed(seat, number, **lack) and p.opened(seat, number)
    ),
    say.LEAVES_LACKED: lambda p, seat, number, **lack: (
        p.showed(seat, number, **lack)
        and any(
            (end.pip, end.letter) == (old.pip, old.letter) and end.letter != p.play.end
            for end in p.usable(seat)
            for old in p.before.ends
            if old.pip == number
        )
    ),
    say.HELPS_PARTNER: lambda p, seat, number, **lack: (
        p.is_partner(seat)
        and p.showed(seat, number, **lack)
        and p.end.pip == number
        and any(p.opened(seat, other) for other in set(p.tile) - {number})
    ),
    say.SPARES_PARTNER: lambda p, seat, number, **lack: (
        p.is_partner(seat) and p.showed(seat, number, **lack) and number not in p.numbers(seat)
    ),
    say.PARTNERS_NUMBER: lambda p, seat, number: (
        p.is_partner(seat) and p.led(seat, number) and number in p.numbers(seat)
    ),
    say.COVERS_LEAD: lambda p, seat, number: (
        p.led(seat, number)
        and showing(number, p.may_hold(seat))
        and p.end.pip == number
        and number not in p.numbers(seat)
    ),
    say.FEW_REPLIES: lambda p, seat, count: (
        p.after.turn == seat and p.fitting(seat, p.may_hold(seat)) == count
    ),
    say.NO_SCORES: lambda p, seat, count: not p.scores(seat, p.after.hands[seat]),
    say.FEW_SCORES: lambda p, seat, count: len(p.scores(seat, p.may_hold(seat))) == count,
    say.SMALL_SCORES: lambda p, seat, count: max(p.scores(seat, p.may_hold(seat))) == count,
    say.CONTROLS: lambda p, number, count, unseen: (
        number in p.numbers(p.seat)
        and any(fits(p.rules, tile, number) for tile in p.hand)
        and not any(fits(p.rules, tile, number) for tile in p.view.unseen)
    ),
    say.SQUARES: lambda p, number, count, unseen: (
        [end.pip for end in p.after.ends] == [number] * 2 and showing(number, p.hand) == count
    ),
    say.LONG_SUIT: lambda p, number, count, unseen: (
        number in p.tile
        and number in p.numbers(p.seat)
        and (showing(number, p.hand), showing(number, p.view.unseen)) == (count, unseen)
    ),
    say.NEEDS_SUIT: lambda p, number, needed, count, unseen: (
        p.opened(p.seat, number)
        and number + needed == 7
        and (showing(needed, p.hand), showing(needed, p.view.unseen)) == (count, unseen)
    ),
    say.NEEDS_MATADOR: lambda p, count, unseen: (
        p.opened(p.seat, 0)
        and [sum(fits(p.rules, t, 0) for t in tiles) for tiles in (p.hand, p.view.unseen)]
        == [count, unseen]
    ),
    say.KEEPS_MATADOR: lambda p, kept: (
        Tile.parse(kept) in p.hand and is_matador(p.rules, Tile.parse(kept))
    ),
    say.DOUBLE: lambda p, number: (
        p.tile.is_double
        and [n for n in range(p.rules.max_pip + 1) if fits(p.rules, p.tile, n)] == [number]
    ),
    say.LEADS_DOUBLE: lambda p, number: p.tile == Tile(number, number),
    say.OPENS_FOR_DOUBLE: lambda p, number, kept: (
        Tile.parse(kept).is_double
        and fits(p.rules, Tile.parse(kept), number)
        and Tile.parse(kept) in p.hand
        and p.opened(p.seat, number)
    ),
    say.HEAVY: lambda p, count: cut(p) == count,
    say.HEAVY_LATE: lambda p, seat, count: cut(p) == count and 0 < len(p.after.hands[seat]) <= 2,
    say.READY_TO_GO_OUT: lambda p, kept: (
        p.hand == (Tile.parse(kept),) and p.ends_for(p.seat, p.hand[0])
    ),
    say.STAYS_PLAYABLE: lambda p, count: p.fitting(p.seat, p.hand) == count,
    say.KEEPS_NUMBER: lambda p, kept, number: (
        [str(tile) for tile in p.view.hand if fits(p.rules, tile, number)] == [kept]
        and Tile.parse(kept) in p.hand
    ),
    say.UNMARKS: lambda p: p.own_end(p.before).marked and not p.own_end(p.after).marked,
    say.DOUBLE_AGAIN: lambda p: (
        p.before.phase not in CHAINING
        and p.after.turn == p.seat
        and any(end.tip == p.tile for tile in p.hand for end in p.ends_for(p.seat, tile))
    ),
    say.KEEPS_RUN: lambda p, count: p.run() == count,
    say.SPARE_TILE: lambda p: (
        p.tile not in best_trail(p.view.rules.fit, p.view.hand, p.own_end(p.before).pip)
    ),
}


def no_tile_fits(state, _):
    return not any(isinstance(action, Play) for action in state.legal_actions())


def no_claim_of_fact(state, action):
    """These say only that the search preferred the action."""
    return action in state.legal_actions()


def unseen_plays(state):
    """For each unseen tile, the rounds that follow from drawing it and laying it."""
    for tile in state.view(state.turn).unseen:
        drawn = replace(state, boneyard=(tile, *state.boneyard[1:])).apply(DRAW)
        plays = [play for play in drawn.legal_actions() if getattr(play, "tile", None) == tile]
        yield [Played.made(drawn, play) for play in plays]


def draws_to_score(state, count, unseen):
    plays = (play for play in state.legal_actions() if isinstance(play, Play))
    finds = [any(scored(state, after) > 0 for after in each) for each in unseen_plays(state)]
    none_scores = all(scored(state, Played.made(state, play)) <= 0 for play in plays)
    return none_scores and (sum(finds), len(finds)) == (count, unseen)


def draws_for_choice(state, count, unseen):
    finds = list(map(bool, unseen_plays(state)))
    return (sum(finds), len(finds)) == (count, unseen)


# For the position, and the values of the sentence.
FREE_DRAWS = {
    say.DRAWS_TO_SCORE: draws_to_score,
    say.DRAWS_FOR_CHOICE: draws_for_choice,
    say.DRAWS_TO_KEEP: lambda s, kept: (
        Tile.parse(kept) in s.hands[s.turn]
        and all(a == DRAW or is_matador(s.rules, a.tile) for a in s.legal_actions())
    ),
}

# For the position `s` and the action `a`.
OTHERS = {
    say.WORDS[DRAW]: no_tile_fits,
    say.WORDS[PASS]: no_tile_fits,
    say.WORDS[YIELD]: no_claim_of_fact,
    say.WORDS[STOP]: lambda s, a: s.phase is Phase.CHAIN,
    say.WORDS[CLAIM]: lambda s, a: gain(s, CLAIM),
    say.WORDS[MUGGINS]: lambda s, a: gain(s, MUGGINS),
    say.NO_CLAIM: lambda s, a: not gain(s, CLAIM),
    say.RATHER_THAN[YIELD]: lambda s, a: YIELD in s.legal_actions(),
    say.RATHER_THAN[STOP]: lambda s, a: s.apply(a).turn == s.turn,
    say.RATHER_THAN[MUGGINS]: lambda s, a: not gain(s, MUGGINS),
    say.RATHER_THAN_DRAW: lambda s, a: isinstance(a, Play) and DRAW in s.legal_actions(),
    say.FORCED: lambda s, a: s.legal_actions() == (a,),
    say.GOES_OUT: lambda s, a: not s.apply(a).hands[s.turn],
    say.DID_BEST: no_claim_of_fact,
    say.WORD_DID_BEST: no_claim_of_fact,
}


def match_positions(game, seed):
    """From matches played at random, so that later scores and leads come up too."""
    rng, match = Random(seed), None
    for _ in range(ACTIONS):
        if match is None or match.winners is not None:
            match = Match.start(game, rng.getrandbits(32))
        # A position costs more to check the more tiles there are.
        if rng.random() < 20 / len(game.tiles):
            yield match.round
        match = match.apply(rng.choice(match.legal_actions()))


def comparison_holds(state, play, why):
    """The figure after "against" is true of the rival play that is named."""
    values = why.values
    rivals = [
        other
        for other in state.legal_actions()
        if isinstance(other, Play) and other != play and str(other.tile) == values["rival"]
    ]
    if why.key == say.AVOIDS_BLOCK:
        ends = (Played(state, other).blocks() for other in rivals)
        return any(end and end.weights[state.turn] == values["against"] for end in ends)
    theirs = {key: values[key] for key in values.keys() & {"seat"}} | {"count": values["against"]}
    return any(FACTS[why.key](Played(state, other), **theirs) for other in rivals)


def checks(state):
    """Each sentence that could be said in that position, and whether it is true."""
    view = state.view(state.turn)
    actions = view.actions[:1] + view.actions[1:][-1:]
    for action in actions:
        why = reason(view, action, actions)
        if why.key in OTHERS:
            yield why.key, action, OTHERS[why.key](state, action)
        if why.key in FREE_DRAWS:
            yield why.key, action, FREE_DRAWS[why.key](state, **why.values)
        if not isinstance(action, Play):
            continue
        played = Played(state, action)
        for _, key, values in facts_after(view, action).values():
            if key:
                yield key, action, FACTS[key](played, **values)
        if (why := in_favour(view, action, actions)) and "against" in why.values:
            yield why.key, action, comparison_holds(state, action, why)


@cache
def checked(index):
    variant, options = GAMES[index]
    said, false = Counter(), []
    for state in match_positions(rules(variant, **options), index):
        for key, action, holds in checks(state):
            said[key] += 1
            false += [(key, str(action), state)] * (not holds)
    return said, false


@pytest.mark.parametrize("index", range(len(GAMES)), ids=[str(game) for game in GAMES])
def test_every_reason_is_true(index):
    _, false = checked(index)
    assert false[:1] == []


def test_every_kind_of_reason_has_a_check_and_came_up():
    """Those from `ON_PIP` on report a search: see test_outcomes.py and test_contrast.py."""
    keys = list(say.SENTENCES)
    sentences = set(keys[keys.index(say.WORDS[DRAW]) : keys.index(say.ON_PIP)])
    assert {*FACTS, *OTHERS, *FREE_DRAWS} == sentences
    assert {key for index in range(len(GAMES)) for key in checked(index)[0]} == sentences
