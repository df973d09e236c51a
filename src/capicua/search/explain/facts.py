"""What is true of the table and the hand after a play, and how much each thing usually matters."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from capicua.core.actions import PASS, Pass, Play
from capicua.core.ends import End, Ends, open_ends
from capicua.core.evidence import exclusions, lacked
from capicua.core.layouts import Laid, layout_of
from capicua.core.masks import BIT, SUITS, mask_of
from capicua.core.moves import CHAINING
from capicua.core.scoring import Award, credited, score_ends, wins_at_once
from capicua.core.tiles import Tile
from capicua.core.trail import best_trail
from capicua.core.view import View
from capicua.search.explain import phrases as say

# The points in play that matter about as much as making a rival pass.
TYPICAL_SCORE = {"fives": 5, "fives-and-threes": 1.5, "headers": 1.5}


class Fact(NamedTuple):
    worth: float
    """About 1 for making a rival pass. Only the difference between two plays counts."""
    key: str | None
    """Of its sentence; `None` if the fact is no argument for the play."""
    values: dict[str, object]


# Each with its subject, which is the same for the facts of two plays that can be compared.
Facts = Iterator[tuple[object, Fact]]


def facts_after(view: View, play: Play) -> dict[object, Fact]:
    after = AfterPlay(view, play)
    if not after.hand or after.wins:
        return dict(_score(after))
    parts = (_train,) if layout_of(view.rules).has_trains else (_block, _lead, _suits, _follow_ups)
    rivals = () if after.plays_again else (_lacks, _replies)
    return dict(fact for part in (_score, *rivals, *parts, _weight) for fact in part(after))


class AfterPlay:
    """The table and the mover's hand as a play would leave them."""

    def __init__(self, view: View, play: Play) -> None:
        self.view, self.tile, self.rules = view, play.tile, view.rules
        rules, seat = view.rules, view.seat or 0
        self.seat, self.hand = seat, tuple(tile for tile in view.hand if tile != play.tile)
        self.laid, self.unseen = (*view.laid, play.tile), view.unseen
        self.end = next((end for end in view.ends if end.letter == play.end), None)
        self.outer = Laid.of(rules, view.ends, play).outer if self.end else play.tile.high
        layout = layout_of(rules)
        self.ends = layout.after_play(rules, view.ends, self.laid, play, seat)
        earns_a_play = layout.plays_again_after_double and play.tile.is_double
        self.plays_again = view.phase in CHAINING or earns_a_play
        if not self.plays_again:
            self.ends = layout.after_turn(self.ends, self.laid)
        seats = ((seat + step) % rules.players for step in range(1, rules.players))
        self.others = [other for other in seats if view.hand_sizes[other]]
        self.rivals = [other for other in self.others if rules.side(other) != rules.side(seat)]
        self.excluded = exclusions(view)
        self.drawable = max(view.boneyard - rules.reserve, 0)
        self.points = _points(view, seat, self.ends)
        self.wins = wins_at_once(rules, view.scores[rules.side(seat)] + self.points)

    def usable(self, seat: int) -> list[End]:
        """The ends on which that seat may play. A fact may speak of no other."""
        return open_ends(self.ends, seat)

    def numbers(self, seat: int) -> set[int]:
        return {end.pip for end in self.usable(seat)}

    def opens_for(self, seat: int) -> bool:
        """Whether that seat may play on the tile just laid."""
        return any(end.tip == self.tile for end in self.usable(seat))

    def left_alone(self, seat: int) -> set[int]:
        """The numbers of that seat's usable ends that the play did not touch."""
        before = {end.letter for end in self.view.ends if end != self.end}
        return {end.pip for end in self.usable(seat) if end.letter in before}

    def fitting(self, tiles: Iterable[Tile], numbers: Iterable[int]) -> int:
        """How many of `tiles` fit an end that shows one of `numbers`."""
        by_number = [self.rules.fit.by_number[number] for number in numbers]
        return sum(any(tile in fitting for fitting in by_number) for tile in tiles)

    def is_shut_out(self, seat: int) -> bool:
        return not self.rules.fit.mask(self.usable(seat)) & ~self.excluded[seat][-1]

    def may_hold(self, seat: int) -> list[Tile]:
        return [tile for tile in self.unseen if not self.excluded[seat][-1] & BIT[tile]]

    def lack(self, seat: int, number: int) -> dict[str, object]:
        """How the seat last showed that it had none of that number."""
        shown = (
            move.action
            for move in reversed(self.view.moves)
            if move.seat == seat and number in self.rules.fit.unplayable(lacked(self.rules, move))
        )
        # A round that starts from a position lists its passes, and has no moves for them.
        how = say.PASSED if isinstance(next(shown, PASS), Pass) else say.DREW
        return {"seat": seat, "number": number, "lack": how}


def _fact(worth: float, key: str | None, **values: object) -> Fact:
    return Fact(worth, key, values)


def _in_suit(tiles: Iterable[Tile], number: int) -> int:
    return (mask_of(tiles) & SUITS[number]).bit_count()


def _points(view: View, seat: int, ends: Ends) -> int:
    """What `seat` scores by leaving `ends`. Nothing, if that would overshoot an exact finish."""
    rules, side = view.rules, view.rules.side(seat)
    awards = earned = score_ends(rules, ends, seat)
    partners = [other for other in range(rules.players) if rules.side(other) == side]
    held = sum(view.hand_sizes[each] for each in (partners if rules.both_out else [seat]))
    if held == 1:
        # Under an exact finish, going out pays a point, which is part of the same sum.
        earned += (Award(side, seat, "point", 1),)
    counts = credited(rules, view.scores, earned) == earned
    return sum(award.points for award in awards) if counts else 0


def _score(after: AfterPlay) -> Facts:
    if points := after.points:
        worth = 1.5 * points / TYPICAL_SCORE[after.rules.scoring] + 100 * after.wins
        yield "score", _fact(worth, say.WINS if after.wins else say.SCORES, points=points)


def _block(after: AfterPlay) -> Facts:
    rules = after.rules
    # Drawing one tile a turn, every hand grows before a block, so its count is not known.
    if rules.has_centre or not after.others or (rules.draw == "one" and after.drawable):
        return
    count = sum(map(rules.weight, after.hand))
    theirs = [tile for seat in after.others for tile in after.may_hold(seat)]
    in_play = (*after.hand, *(after.unseen if after.drawable else theirs))
    if after.fitting(in_play, after.numbers(after.seat)):
        yield "open", _fact(4, say.AVOIDS_BLOCK, count=count)
        return
    yield "open", _fact(0, None, count=count)
    key = say.EMPTIES_BONEYARD if after.drawable else say.BLOCKS
    yield "block", _fact(4, key, seat=after.others[0], count=count)


def _lacks(after: AfterPlay) -> Facts:
    """What the others' passes and draws have shown."""
    for seat in after.others:
        slots = list(map(after.rules.fit.unplayable, after.excluded[seat]))
        ends = after.usable(seat)
        # A tile drawn since may show the number, but the rest of the hand still cannot.
        lacking = {
            number: share**2
            for number in sorted(slots[0])
            if (share := sum(number in slot for slot in slots) / len(slots)) > 0.5
        }
        if lacking and ends:
            share_lacked = sum(lacking.get(end.pip, 0) for end in ends) / len(ends)
            describe = _rival_lacks if seat in after.rivals else _partner_lacks
            yield (seat, "lacks"), describe(after, seat, list(lacking), share_lacked)


def _rival_lacks(after: AfterPlay, seat: int, lacking: list[int], share_lacked: float) -> Fact:
    nearness = 1 if seat == after.others[0] else 0.7
    if after.is_shut_out(seat):
        return _shut_out(after, seat, 5 * nearness)
    plays = (action for action in after.view.actions if isinstance(action, Play))
    playable = {end.pip for play in plays for end in after.view.ends if end.letter == play.end}
    if after.outer in lacking and not after.tile.is_double and after.opens_for(seat):
        key, number = say.OPENS_LACKED, after.outer
    elif left := sorted(after.left_alone(seat) & playable & set(lacking)):
        key, number = say.LEAVES_LACKED, left[0]
    else:
        return _fact(3 * nearness * share_lacked, None)
    return _fact(3 * nearness * share_lacked, key, **after.lack(seat, number))


def _partner_lacks(after: AfterPlay, seat: int, lacking: list[int], share_lacked: float) -> Fact:
    shut = [number for number in lacking if number not in after.numbers(seat)]
    if after.end and after.end.pip in lacking and after.outer not in lacking:
        return _fact(-2 * share_lacked, say.HELPS_PARTNER, **after.lack(seat, after.end.pip))
    plays = (action for action in after.view.actions if isinstance(action, Play))
    if spared := sorted({pip for play in plays for pip in play.tile} & set(shut)):
        return _fact(-2 * share_lacked, say.SPARES_PARTNER, **after.lack(seat, spared[0]))
    return _fact(-2 * share_lacked, None)


def _shut_out(after: AfterPlay, seat: int, worth: float) -> Fact:
    number, *more = numbers = sorted(after.numbers(seat))
    lacks = [after.lack(seat, each) for each in numbers]
    if not more:
        return Fact(worth, say.BOTH_ENDS if len(after.ends) == 2 else say.ONLY_LACKED, lacks[0])
    if [each["lack"] for each in lacks] == [say.PASSED] * 2:
        return _fact(worth, say.PASSED_ON_BOTH, seat=seat, number=number, other=more[0])
    return _fact(worth, say.SHUTS_OUT, seat=seat)


def _replies(after: AfterPlay) -> Facts:
    """What the next player, if a rival, could do."""
    if not after.rivals or (seat := after.others[0]) != after.rivals[0]:
        return
    rules, tiles, held = after.rules, after.may_hold(seat), after.view.hand_sizes[seat]
    count = after.fitting(tiles, after.numbers(seat))
    stuck = 1.0
    for taken in range(min(held, len(tiles))):
        stuck *= max(len(tiles) - count - taken, 0) / (len(tiles) - taken)
    worth = 1.5 * stuck - 0.9 * count / max(len(tiles), 1)
    yield "replies", _fact(worth, say.FEW_REPLIES, seat=seat, count=count)
    if rules.scoring == "none":
        return

    def best_score(tile: Tile) -> int:
        plays, laid = rules.fit.plays(after.usable(seat), (tile,)), (*after.laid, tile)
        left = (layout_of(rules).after_play(rules, after.ends, laid, play, seat) for play in plays)
        return max((_points(after.view, seat, e) for e in left), default=0)

    scores = list(filter(None, map(best_score, tiles)))
    usual = 1.5 * held / max(len(tiles), 1)
    key = say.FEW_SCORES if scores else say.NO_SCORES
    yield "scoring replies", _fact(-usual * len(scores), key, seat=seat, count=len(scores))
    top = max(scores, default=0)
    worth = -0.7 * usual * top / TYPICAL_SCORE[rules.scoring]
    key = say.SMALL_SCORES if scores else say.NO_SCORES
    yield "best reply", _fact(worth, key, seat=seat, count=top)


def _lead(after: AfterPlay) -> Facts:
    """A lead that was freely chosen tends to come from a long suit."""
    view = after.view
    if not after.end or view.opening.lead.by_double:
        return
    tile, _, number, *_, seat = view.layout[0]
    if seat is None or seat not in after.others or not tile.is_double:
        return
    if _in_suit(after.may_hold(seat), number) < 2:
        return
    fit = after.rules.fit
    is_open = any(fit.allows(tile, end) for end in after.usable(seat))
    if seat not in after.rivals and is_open:
        yield "lead", _fact(0.6, say.PARTNERS_NUMBER, seat=seat, number=number)
    elif seat in after.rivals and not is_open:
        key = say.COVERS_LEAD if fit.allows(tile, after.end) else None
        yield "lead", _fact(0.5, key, seat=seat, number=number)


def _suits(after: AfterPlay) -> Facts:
    numbers, suits = after.numbers(after.seat), []
    for number in sorted(numbers):
        held, unseen = (after.fitting(tiles, {number}) for tiles in (after.hand, after.unseen))
        values: dict[str, object] = {"number": number, "count": held, "unseen": unseen}
        if held and not unseen:
            yield number, Fact(1.3, say.CONTROLS, values)
        elif held >= 2 and len(after.ends) == 2 and len(numbers) == 1 and after.end:
            suits.append(Fact(2 * held / (held + unseen), say.SQUARES, values))
        elif held >= 2 and (number == after.outer or not after.end):
            suits.append(Fact(1.4 * held / (held + unseen), say.LONG_SUIT, values))
    if suits:
        yield "suit", max(suits, key=lambda fact: fact.worth)
    fitting = after.rules.fit.by_number[after.outer]
    double = next((tile for tile in after.hand if tile.is_double and tile in fitting), None)
    is_new = not any(end.pip == after.outer for end in after.view.ends)
    if double and is_new and after.opens_for(after.seat):
        yield "way out", _fact(0.4, say.OPENS_FOR_DOUBLE, number=after.outer, kept=str(double))


def _follow_ups(after: AfterPlay) -> Facts:
    count = after.fitting(after.hand, after.numbers(after.seat))
    if count == len(after.hand) == 1:
        yield "last", _fact(1, say.READY_TO_GO_OUT, kept=str(after.hand[0]))
    yield "follow", _fact(0.6 * count**0.5, say.STAYS_PLAYABLE, count=count)
    # Keeping a number is no reason to give if the hand has no tile for the end that it opens.
    key = say.KEEPS_NUMBER if after.fitting(after.hand, {after.outer}) else None
    for number in sorted({pip for tile in after.hand for pip in tile}):
        only, *more = (tile for tile in after.view.hand if number in tile)
        if not more and not only.is_double:
            worth = 0.15 + 0.2 * _in_suit(after.unseen, number) / after.rules.max_pip
            yield ("keeps", number), _fact(worth, key, kept=str(only), number=number)


def _train(after: AfterPlay) -> Facts:
    end, seat = after.end, after.seat
    own = next(end for end in after.ends if end.owner == seat)
    on_own_train = end is not None and end.owner == seat
    if end and on_own_train and end.marked:
        yield "marker", _fact(1, say.UNMARKS)
    # In a chain, any tile is followed by another.
    earns_a_play = after.tile.is_double and after.view.phase not in CHAINING
    if earns_a_play and after.fitting(after.hand, {after.outer}):
        yield "again", _fact(1, say.DOUBLE_AGAIN)
    fit = after.rules.fit
    run = len(best_trail(fit, after.hand, own.pip)) + on_own_train
    yield "run", _fact(0.4 * run, say.KEEPS_RUN, count=run)
    if not on_own_train and run and after.tile not in best_trail(fit, after.view.hand, own.pip):
        yield "spare", _fact(0.8, say.SPARE_TILE)


def _weight(after: AfterPlay) -> Facts:
    rules, tile = after.rules, after.tile
    if tile.is_double:
        yield "double", _fact(0.7, say.DOUBLE if after.end else say.LEADS_DOUBLE, number=tile.high)
    # Where a round is worth one point, weight only decides a block.
    count, sizes = rules.weight(tile), after.view.hand_sizes
    worth = count / rules.max_pip * (0.1 if rules.payout == "point" else 0.35)
    close = [seat for seat in after.rivals if sizes[seat] <= min(2, len(after.hand))]
    if close and count > 1:
        seat = min(close, key=sizes.__getitem__)
        yield "weight", _fact(2.5 * worth, say.HEAVY_LATE, seat=seat, count=count)
    else:
        yield "weight", _fact(worth, say.HEAVY, count=count)
