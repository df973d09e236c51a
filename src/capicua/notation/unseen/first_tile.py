"""The tile that is on the table before the first action: turned up, or a centre from a hand."""

from itertools import takewhile
from typing import NamedTuple

from capicua.core.actions import Draw, Play
from capicua.core.doubles import Lead
from capicua.core.laying import centre_layout, check_in_set
from capicua.core.layouts import Laid
from capicua.core.opening import Opening
from capicua.core.rules import Rules
from capicua.core.tiles import Tile, highest_double
from capicua.notation.text.body import NotedAction, RoundNotes
from capicua.notation.text.lines import Line


class FirstTile(NamedTuple):
    tile: Tile
    line: Line
    holder: int | None = None
    """Who laid it, unless it was turned up."""
    draws: tuple[NotedAction, ...] = ()
    """Those made in search of it, in the order of the boneyard."""
    moves: int = 0
    """How many of the noted moves tell of it, and so are no actions of the round."""

    def placed(self, opening: Opening) -> Opening:
        layout = (Laid(self.tile, self.tile.high, self.tile.low),)
        if self.holder is None:
            return opening._replace(layout=layout, taken=1)
        return opening._replace(layout=layout, lead=Lead(self.holder), taken=len(self.draws))


def first_tile(rules: Rules, names: tuple[str, ...], notes: RoundNotes) -> FirstTile | None:
    """`None` if the deal has no such tile, or if the record stops before it."""
    start, actions = notes.start, notes.actions
    if start:
        with start.line.located():
            check_in_set(rules, start.value)
        if (centre := rules.centre(notes.number)) not in (None, start.value):
            raise start.line.error(
                "round {number} starts from {tile}", number=notes.number, tile=centre
            )
    if rules.turned_up:
        if actions and not start:
            raise actions[0].line.error("first say which tile was turned up, as in Start: 6-4")
        return FirstTile(*start) if start else None
    if rules.centre_from == "set-aside":
        return None
    centre = rules.centre(notes.number) or _highest(rules, names, notes)
    return _from_a_hand(rules, names, notes, centre) if centre else None


def _highest(rules: Rules, names: tuple[str, ...], notes: RoundNotes) -> Tile | None:
    """The centre, where it is the highest double held."""
    said = notes.start
    if notes.actions and not said:
        _, action, line, _ = notes.actions[0]
        if isinstance(action, Play) and action.tile.is_double:
            return action.tile
    if said and said.value.is_double:
        return said.value
    held = [tile for hand, _ in notes.hands.values() for tile in hand if tile]
    if not said and len(held) == rules.players * rules.hand_size and highest_double(held):
        return highest_double(held)
    if said or notes.actions:
        raise (said.line if said else line).error(
            "the highest double held is the centre; write it first, as in {name}: 5-5",
            name=names[notes.actions[0].seat if notes.actions else 0],
        )
    return None


def _from_a_hand(
    rules: Rules, names: tuple[str, ...], notes: RoundNotes, centre: Tile
) -> FirstTile | None:
    actions, start = notes.actions, notes.start
    draws = list(takewhile(lambda entry: isinstance(entry.action, Draw), actions))
    laying = [
        entry
        for entry in actions[len(draws) :][:1]
        if isinstance(entry.action, Play) and entry.action.tile == centre
    ]
    found = [at for at, entry in enumerate(draws) if entry.drawn == centre]
    if found and not laying:
        draws = draws[: (found[0] // rules.players + 1) * rules.players][: rules.undealt]
    elif not laying:
        draws = [entry for entry in draws if start and entry.line.number < start.line.number]
    if draws and rules.centre_from == "highest":
        raise draws[0].line.error("nobody draws before the highest double held is laid")
    holders = [
        *((entry.seat, entry.line) for entry in laying),
        *((entry.seat, entry.line) for entry in draws if entry.drawn == centre),
        *((seat, line) for seat, (hand, line) in notes.hands.items() if centre in hand),
        *((entry.seat, entry.line) for entry in actions[len(draws) :][:1]),
    ]
    if not holders:
        if start:
            raise start.line.error(
                "say who laid the centre, as in {name}: {tile}", name=names[0], tile=centre
            )
        return None
    holder, line = holders[0]
    return FirstTile(centre, line, holder, _in_circles(rules, names, draws), len(draws + laying))


def _in_circles(
    rules: Rules, names: tuple[str, ...], draws: list[NotedAction]
) -> tuple[NotedAction, ...]:
    """A real table may draw in any order, as long as each circle is complete."""
    by_seat = [[entry for entry in draws if entry.seat == seat] for seat in range(rules.players)]
    taken = min(max(map(len, by_seat)) * rules.players, rules.undealt)
    for seat, own in enumerate(by_seat):
        if len(own) != (due := len(range(seat, taken, rules.players))):
            raise draws[-1].line.error(
                "until the centre appears everyone draws one, so the draws of {name} come to "
                "{count}, not {given}",
                name=names[seat],
                count=due,
                given=len(own),
            )
    return tuple(by_seat[at % rules.players][at // rules.players] for at in range(taken))


def bare_opening(rules: Rules, opening: Opening) -> Opening:
    """With the centre that is kept out of the shuffle, if there is one."""
    set_aside = rules.set_aside(opening.number)
    return opening._replace(layout=centre_layout(rules, opening.number) if set_aside else ())
