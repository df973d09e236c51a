"""What is true of the table and the hand after a play, and how much each thing usually matters."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from capicua.core.actions import Play
from capicua.core.doubles import is_forced
from capicua.core.layouts import layout_of
from capicua.core.masks import SUITS, mask_of
from capicua.core.moves import CHAINING
from capicua.core.rules import Rules
from capicua.core.scoring import STEPS, divides_counts, pips_worth
from capicua.core.settle import finish_of, finish_points
from capicua.core.tiles import DOUBLE_BLANK, Tile
from capicua.core.trail import best_trail
from capicua.core.view import View
from capicua.i18n.matadors import taken_by
from capicua.search.explain import phrases as say
from capicua.search.explain.after_play import AfterPlay, pip_count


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
    count = (_weight, _finish, _lone_blank, _stays_on_zero)
    return dict(fact for part in (_score, *rivals, *parts, *count) for fact in part(after))


def typical_score(rules: Rules) -> float:
    """The points in play that matter about as much as making a rival pass."""
    if rules.scoring not in ("fives", "threes"):
        return 1.5
    ((_, step),) = STEPS[rules.scoring]
    return 1 if divides_counts(rules) else step


def _fact(worth: float, key: str | None, **values: object) -> Fact:
    return Fact(worth, key, values)


def _in_suit(tiles: Iterable[Tile], number: int) -> int:
    return (mask_of(tiles) & SUITS[number]).bit_count()


def _score(after: AfterPlay) -> Facts:
    rules, points = after.rules, after.points
    if rules.scoring == "none":
        return
    worth = 1.5 * points / typical_score(rules) + 100 * after.wins
    if points > 0:
        is_first = rules.first_score and not after.view.scores[rules.side(after.seat)]
        key = say.WINS if after.wins else say.ON_THE_BOARD if is_first else say.SCORES
        yield "score", _fact(worth, key, points=points)
    elif rules.finish == "bounce":
        stays = after.hand and all(award.reason != "bounce" for award in after.awards)
        yield "score", _fact(worth, say.NO_BOUNCE if stays else None)


def _block(after: AfterPlay) -> Facts:
    rules = after.rules
    # Drawing one tile a turn, every hand grows before a block, so its count is not known.
    if rules.has_centre or not after.others or (rules.draw == "one" and after.drawable):
        return
    count = pip_count(rules, after.hand)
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
        slots = list(map(after.stuck_on, after.excluded[seat]))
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
    changes = after.end is None or after.end.pip != after.outer
    if after.outer in lacking and changes and after.opens_for(seat):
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
    scores = [points for tile in tiles if (points := after.best_score(seat, tile))]
    usual = 1.5 * held / max(len(tiles), 1)
    key = say.FEW_SCORES if scores else say.NO_SCORES
    yield "scoring replies", _fact(-usual * len(scores), key, seat=seat, count=len(scores))
    top = max(scores, default=0)
    worth = -0.7 * usual * top / typical_score(rules)
    key = say.SMALL_SCORES if scores else say.NO_SCORES
    yield "best reply", _fact(worth, key, seat=seat, count=top)


def _lead(after: AfterPlay) -> Facts:
    """A lead that was freely chosen tends to come from a long suit."""
    view = after.view
    # With matadors, an end that shows the lead's number is no place for that suit.
    if not after.end or is_forced(after.rules, view.opening.lead) or after.rules.matadors:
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
    numbers = after.numbers(after.seat)
    suits: list[Fact] = []
    for number in sorted(numbers):
        held, unseen = (after.fitting(tiles, {number}) for tiles in (after.hand, after.unseen))
        values: dict[str, object] = {"number": number, "count": held, "unseen": unseen}
        if held and not unseen:
            yield number, Fact(1.3, say.CONTROLS, values)
        elif after.rules.matadors:
            suits += _needs(after, number)
        elif held >= 2 and len(after.ends) == 2 and len(numbers) == 1 and after.end:
            suits.append(Fact(2 * held / (held + unseen), say.SQUARES, values))
        elif held >= 2 and (number == after.outer or not after.end):
            suits.append(Fact(1.4 * held / (held + unseen), say.LONG_SUIT, values))
    if suits:
        yield "suit", max(suits, key=lambda fact: fact.worth)
    fitting = after.rules.fit.by_number[after.outer]
    doubles = (tile for tile in after.hand if tile.is_double and not after.matadors([tile]))
    double = next((tile for tile in doubles if tile in fitting), None)
    is_new = not any(end.pip == after.outer for end in after.view.ends)
    if double and is_new and after.opens_for(after.seat):
        yield "way out", _fact(0.4, say.OPENS_FOR_DOUBLE, number=after.outer, kept=str(double))


def _needs(after: AfterPlay, number: int) -> Iterator[Fact]:
    """A long suit, where an end takes another number than it shows, and a blank only matadors."""
    if after.end and number != after.outer:
        return
    strength, both = 2 if len(after.numbers(after.seat)) == 1 else 1.4, (after.hand, after.unseen)
    if (needed := taken_by(after.rules, number)) is not None:
        held, unseen = (_in_suit(tiles, needed) for tiles in both)
        if held >= 2:
            values = {"number": number, "needed": needed, "count": held, "unseen": unseen}
            yield _fact(strength * held / (held + unseen), say.NEEDS_SUIT, **values)
    else:
        held, unseen = (len(after.matadors(tiles)) for tiles in both)
        if held >= unseen > 0:
            worth = strength * held / (held + unseen)
            yield _fact(worth, say.NEEDS_MATADOR, count=held, unseen=unseen)


def _follow_ups(after: AfterPlay) -> Facts:
    count = after.fitting(after.hand, after.numbers(after.seat))
    if count == len(after.hand) == 1:
        yield "last", _fact(1, say.READY_TO_GO_OUT, kept=str(after.hand[0]))
    yield "follow", _fact(0.6 * count**0.5, say.STAYS_PLAYABLE, count=count)
    # Keeping a number is no reason to give if the hand has no tile for the end that it opens.
    key = say.KEEPS_NUMBER if after.fitting(after.hand, {after.outer}) else None
    if kept := after.matadors(after.hand):
        yield "matadors", _fact(1.2 * len(kept), say.KEEPS_MATADOR, kept=str(kept[0]))
        return
    for number in range(after.rules.max_pip + 1):
        fitting = [tile for tile in after.view.hand if tile in after.rules.fit.by_number[number]]
        if len(fitting) == 1 and (only := fitting[0]) != after.tile and not only.is_double:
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


def _finish(after: AfterPlay) -> Facts:
    """Where some ways of going out pay more than others."""
    rules, (last, *more) = after.rules, after.hand
    if more or rules.both_out or not after.fitting([last], after.numbers(after.seat)):
        return
    points = finish_points(rules)[finish_of(rules, after.ends, last)]
    if (extra := points - rules.out_point) > 0:
        yield "finish", _fact(1 + extra, say.SETS_UP_FINISH, kept=str(last), points=points)


def _lone_blank(after: AfterPlay) -> Facts:
    rules = after.rules
    if rules.lone_blank <= rules.double_blank or DOUBLE_BLANK not in after.view.hand:
        return
    if after.tile == DOUBLE_BLANK:
        yield "lone blank", _fact(1, say.SHEDS_BLANK, count=rules.lone_blank)
    elif pip_count(rules, after.hand) > sum(map(rules.weight, after.hand)):
        yield "lone blank", _fact(-2, None)
    else:
        yield "lone blank", _fact(0, say.GUARDS_BLANK, count=rules.lone_blank)


def _stays_on_zero(after: AfterPlay) -> Facts:
    """Where a side on zero is let off a small penalty. A partner's pips are not known."""
    rules, count = after.rules, pip_count(after.rules, after.hand)
    on_zero = rules.lowest_wins and not rules.teams and not after.view.scores[after.seat]
    if on_zero and pips_worth(rules, count) < rules.first_score:
        yield "on zero", _fact(1, say.STAYS_ON_ZERO, count=count)


def _weight(after: AfterPlay) -> Facts:
    rules, tile = after.rules, after.tile
    if tile.is_double and not after.matadors([tile]):
        key, number = (say.DOUBLE, after.end.pip) if after.end else (say.LEADS_DOUBLE, tile.high)
        yield "double", _fact(0.7, key, number=number)
    count, sizes = pip_count(rules, after.view.hand), after.view.hand_sizes
    count -= pip_count(rules, after.hand)
    if count < 0:
        # It leaves 0-0 alone, which `_lone_blank` speaks of.
        return
    # Where a round is worth one point, weight only decides a block.
    worth = count / rules.max_pip * (0.1 if rules.payout == "point" else 0.35)
    close = [seat for seat in after.rivals if sizes[seat] <= min(2, len(after.hand))]
    if close and count > 1:
        seat = min(close, key=sizes.__getitem__)
        yield "weight", _fact(2.5 * worth, say.HEAVY_LATE, seat=seat, count=count)
    else:
        yield "weight", _fact(worth, say.HEAVY, count=count)
