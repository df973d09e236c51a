"""Reads the arguments of `Round.setup`, and refuses a position that no table could hold."""

from collections.abc import Iterable, Sequence

from capicua.core.doubles import Lead
from capicua.core.errors import PositionError, quoted
from capicua.core.laying import centre_layout
from capicua.core.layouts import Laid
from capicua.core.numbers import whole
from capicua.core.opening import Opening, lead_by
from capicua.core.rules import MAX_POINTS, Rules, partner
from capicua.core.scoring import wins_at_once
from capicua.core.shuffle import Deal
from capicua.core.spelling import read_pairs
from capicua.core.start import at_start, started
from capicua.core.tiles import Hand, Tile, read_tiles

Tiles = str | Iterable[Tile | str]


def read_position(
    rules: Rules,
    hands: Iterable[Tiles],
    *,
    boneyard: Tiles,
    line: str,
    turn: int | None,
    scores: Sequence[int] | None,
    number: int,
) -> tuple[Deal, Opening]:
    """The deal and the opening that the arguments of `Round.setup` describe."""
    number = checked_number(rules, number)
    deal = Deal(_read_hands(rules, hands), read_tiles(boneyard, rules.max_pip), lot=0)
    layout = _read_line(rules, line)
    set_aside = centre_layout(rules, number) if rules.set_aside(number) else ()
    _check_places(rules, deal, layout or set_aside)
    lead = Lead(0) if layout else lead_by(rules.lead, rules, number, deal)
    opening = Opening(number, checked_scores(rules, scores), lead, layout)
    if not layout:
        opening = started(rules, deal, opening)
        _check_start(rules, opening)
    if turn is not None:
        opening = opening._replace(lead=Lead(checked_seat(rules, turn)))
    _check_empty_hands(rules, at_start(deal, opening).hands, opening.lead.seat)
    return deal, opening


def _check_start(rules: Rules, opening: Opening) -> None:
    if rules.turned_up and not opening.layout:
        raise PositionError("this game starts from a tile turned up: give a line or a boneyard")
    if rules.has_centre and not opening.layout:
        raise PositionError("this game starts from the highest double held, and no hand has one")


def checked_seat(rules: Rules, seat: object) -> int:
    if (number := whole(seat, 0, rules.players - 1)) is not None:
        return number
    raise PositionError(
        "there is no seat {seat}; the seats are 0 to {last}",
        seat=quoted(seat),
        last=rules.players - 1,
    )


def checked_number(rules: Rules, value: object) -> int:
    if (number := whole(value, 1, MAX_POINTS)) is None:
        raise PositionError("rounds are numbered from 1, not {number}", number=quoted(value))
    if rules.has_centre and number > rules.max_pip + 1:
        raise PositionError("the set has no double to start round {number}", number=number)
    return number


def _read_hands(rules: Rules, hands: Iterable[Tiles]) -> tuple[Hand, ...]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise PositionError("give a list of hands, one a seat, not {hands}", hands=quoted(hands))
    read = tuple(read_tiles(hand, rules.max_pip) for hand in hands)
    if len(read) != rules.players:
        raise PositionError(
            "the rules are for {players} players, but there are {hands} hands",
            players=rules.players,
            hands=len(read),
        )
    return read


def _read_line(rules: Rules, line: str) -> tuple[Laid, ...]:
    layout: list[Laid] = []
    for left, right in read_pairs(line, rules.max_pip):
        if rules.has_centre:
            raise PositionError("this game starts from its centre double, not from a line")
        if not layout:
            layout.append(Laid(Tile(left, right), left, right))
            continue
        last = layout[-1]
        if (left, right) not in rules.fit.ways(Tile(left, right), last.outer):
            raise PositionError(
                "the line does not match where {before} meets {after}",
                before=f"[{last.inner}|{last.outer}]",
                after=f"[{left}|{right}]",
            )
        layout.append(Laid(Tile(left, right), left, right, "B", last.tile))
    return tuple(layout)


def _check_places(rules: Rules, deal: Deal, layout: tuple[Laid, ...]) -> None:
    table = PositionError("on the table in the line")
    if rules.has_centre:
        table = PositionError("on the table as the centre")
    places = [
        *(
            (PositionError("in the hand of seat {seat}", seat=seat), hand)
            for seat, hand in enumerate(deal.hands)
        ),
        (PositionError("in the boneyard"), deal.rest),
        (table, tuple(laid.tile for laid in layout)),
    ]
    found: dict[Tile, PositionError] = {}
    for place, tiles in places:
        for tile in tiles:
            if tile not in rules.tiles:
                raise PositionError(
                    "{tile}, {place}, is not in this game's double-{top} set",
                    tile=tile,
                    place=place,
                    top=rules.max_pip,
                )
            if found.get(tile) is place:
                raise PositionError("{tile} is {place} twice", tile=tile, place=place)
            if tile in found:
                raise PositionError(
                    "{tile} is both {first} and {second}",
                    tile=tile,
                    first=found[tile],
                    second=place,
                )
            found[tile] = place


def _check_empty_hands(rules: Rules, hands: tuple[Hand, ...], turn: int) -> None:
    for seat, hand in enumerate(hands):
        partner_plays_on = rules.both_out and seat != turn and hands[partner(seat)]
        if not hand and not partner_plays_on:
            raise PositionError("seat {seat} has no tiles left to play", seat=seat)


def checked_scores(rules: Rules, scores: Sequence[int] | None) -> tuple[int, ...]:
    if scores is None:
        return (0,) * rules.sides
    given = [whole(s, 0, 2 * MAX_POINTS) for s in scores] if isinstance(scores, Iterable) else []
    read = tuple(score for score in given if score is not None)
    if not len(given) == len(read) == rules.sides:
        raise PositionError(
            "scores must be {sides} whole numbers from 0 up, one a side, not {scores}",
            sides=rules.sides,
            scores=quoted(scores),
        )
    if wins_at_once(rules, max(read)):
        raise PositionError("scores of {scores} have already won the match", scores=quoted(scores))
    return read
