"""Plays a round's notes through the rules, with the tiles that nobody noted lying face down."""

from dataclasses import replace

from capicua.core.actions import DRAW, PASS, Action, Draw, Play
from capicua.core.errors import AmbiguousActionError, NotationError
from capicua.core.hidden_tiles import NotedTiles
from capicua.core.layouts import layout_of
from capicua.core.moves import Phase
from capicua.core.opening import Opening
from capicua.core.position import Position
from capicua.core.round import Round, open_at
from capicua.core.rules import Rules
from capicua.core.shuffle import TOO_LONG_A_SUIT, TOO_MANY_DOUBLES, Deal, is_thrown_in
from capicua.core.tiles import Hand, Tile
from capicua.notation.record.rounds import NotedDeal
from capicua.notation.text.body import NotedAction, RoundNotes
from capicua.notation.text.lines import Line, RecordError, WithLine
from capicua.notation.unseen.first_tile import FirstTile

# A tile that nobody noted. It fits no end, so the rules let its holder pass or draw; `deals.py`
# then checks that some real tile would have allowed the same.
FACE_DOWN = Tile._make((-1, -2))
# The values of `later_leads` by which the end of one round decides who leads the next.
BY_ENDING = ("winner", "out", "last-tile", "winner-double")


class FaceDownRound:
    """A round in which a tile turns face up when the notes first name it."""

    def __init__(
        self,
        rules: Rules,
        names: tuple[str, ...],
        notes: RoundNotes,
        start: Opening | Position,
        first: FirstTile | None = None,
    ) -> None:
        """A position has been checked, while the lines of a deal are checked here."""
        self.rules, self.names, self.notes = rules, names, notes
        self.actions: list[NotedAction] = []
        self._locations: dict[Tile, NotationError] = {}
        if isinstance(start, Position):
            self._hands = start.hands
            self._rest = [*start.boneyard, *[None] * (start.undealt - len(start.boneyard))]
            self._locate_position(start)
        else:
            if centre := rules.set_aside(notes.number):
                self._locations[centre] = NotationError("on the table as the centre")
            self._hands = tuple(self._dealt_hand(seat) for seat in range(rules.players))
            self._rest = list(self._undealt(first))
            if first:
                self._note_first_tile(first)
        self.opening = start.opening if isinstance(start, Position) else start
        deal = Deal(tuple(map(_face_down, self._hands)), _face_down(tuple(self._rest)), 0)
        # Which tile had to be led depends on the tiles face down, so `leads.py` checks that.
        free = self.opening._replace(lead=self.opening.lead._replace(by_double=False))
        self.state: Round = open_at(rules, deal, free)
        self._boneyard_end = self.opening.taken + len(self.state.boneyard)

    @property
    def noted(self) -> NotedDeal:
        lot, left = self.notes.lot, self.notes.left
        shown = (left[seat].value if seat in left else () for seat in range(self.rules.players))
        return NotedDeal(
            self._hands,
            tuple(self._rest),
            lot.value if lot else None,
            tuple(tiles if any(tiles) else () for tiles in shown),
        )

    def apply(self, entry: NotedAction) -> None:
        seat, action, line, _ = entry
        state, name = self.state, self.names[seat]
        if state.turn is None:
            raise line.error("the round ended on line {end}", end=self.actions[-1].line.number)
        if state.turn != seat:
            raise self._out_of_turn(entry, state.turn)
        if not (state.ends or isinstance(action, Play) or action in state.legal_actions()):
            raise line.error("{name} has the lead, and must lay a tile", name=name)
        if isinstance(action, Play):
            self._turn_up(seat, action.tile, line, NotationError("played by {name}", name=name))
            self._locations[action.tile] = NotationError(
                "on the table (line {line})", line=line.number
            )
        elif isinstance(action, Draw) and entry.drawn and state.boneyard:
            self._note_draw(entry, entry.drawn)
        with line.located():
            self.state = self._applied(action)
        self.actions.append(entry._replace(action=self.state.moves[-1].action))

    def show_left(self, seat: int, left: WithLine[NotedTiles]) -> None:
        """Turn up what `seat` was left with."""
        name, count = self.names[seat], len(self.state.hands[seat])
        if len(left.value) != count:
            raise left.line.error(
                "the tiles left with {name} come to {count}, not {given}",
                name=name,
                count=count,
                given=len(left.value),
            )
        place = NotationError("left with {name} (line {line})", name=name, line=left.line.number)
        for at, tile in enumerate(left.value):
            if tile and tile in left.value[:at]:
                raise left.line.error("{tile} is {place} twice", tile=tile, place=place)
            if tile:
                self._turn_up(seat, tile, left.line, place)
                self._locations[tile] = place

    def closing_passes(self, line: Line) -> list[NotedAction]:
        """The passes that would block the round from here, if the tiles face up allow it."""
        state, actions = self.state, []
        while state.turn is not None and PASS in state.legal_actions():
            actions.append(NotedAction(state.turn, PASS, line))
            state = state.apply(PASS)
        return actions if state.result else []

    def wrong_lead(self, line: Line, why: NotationError) -> RecordError:
        """Tables differ more on the lead than on anything, so say how to record another rule."""
        other = "rotate" if self.rules.later_leads in BY_ENDING else "winner"
        return line.error(
            "{why}; if your table has another rule, add a header such as {rule}",
            why=why,
            rule="Lead: lot" if self.notes.number == 1 else f"Later leads: {other}",
        )

    def _applied(self, action: Action) -> Round:
        try:
            return self.state.apply(action)
        except AmbiguousActionError as why:
            if not layout_of(self.rules).has_trains:
                raise
            # Nobody at a real table sees the letters, and all the trains start from one number.
            *owned, mexican = self.state.ends
            trains = ", ".join(f"{e.letter} {n}" for e, n in zip(owned, self.names, strict=True))
            raise NotationError(
                "{why}; the trains are {trains}, and {last} the Mexican",
                why=why,
                trains=trains,
                last=mexican.letter,
            ) from why

    def _out_of_turn(self, entry: NotedAction, turn: int) -> NotationError:
        """Names the likely slip: a pass, a draw or a play that was not written down."""
        state, line, name = self.state, entry.line, self.names[turn]
        first = (legal := state.legal_actions())[0]
        if not state.moves and self.rules.centre_from != "set-aside" and not self.notes.position:
            return line.error("{name} laid the centre, and plays first", name=name)
        if not state.moves and self.notes.number > 1 and not self.notes.position:
            return self.wrong_lead(line, NotationError("{name} has the lead", name=name))
        if not state.ends:
            return line.error("it is {name}'s turn", name=name)
        if state.phase is Phase.DRAWN and isinstance(first, Play) and DRAW not in legal:
            return line.error(
                "{name} drew {tile} and must lay it; write that on a line of its own",
                name=name,
                tile=first.tile,
            )
        if FACE_DOWN in state.hands[turn]:
            return line.error("it is {name}'s turn; write down every move, passes too", name=name)
        if legal == (PASS,):
            return line.error("it is {name}'s turn, who must pass", name=name)
        if legal == (DRAW,):
            return line.error("it is {name}'s turn, who must draw", name=name)
        return line.error("it is {name}'s turn", name=name)

    def _turn_up(self, seat: int, tile: Tile, line: Line, place: NotationError) -> None:
        hands = list(self.state.hands)
        hand = hands[seat]
        if tile in hand:
            return
        self._locate(tile, line, place)
        if FACE_DOWN not in hand:
            raise line.error("{tile} is not in {name}'s hand", tile=tile, name=self.names[seat])
        at = hand.index(FACE_DOWN)
        hands[seat] = (*hand[:at], tile, *hand[at + 1 :])
        self.state = replace(self.state, hands=tuple(hands))

    def _note_draw(self, entry: NotedAction, tile: Tile) -> None:
        boneyard = self.state.boneyard
        self._note_undealt(self._boneyard_end - len(boneyard), tile, entry.line, entry.seat)
        self.state = replace(self.state, boneyard=(tile, *boneyard[1:]))

    def _note_undealt(self, slot: int, tile: Tile, line: Line, drawer: int | None) -> None:
        """With no `drawer`, the tile was turned up."""
        place = NotationError("on the table (line {line})", line=line.number)
        if drawer is not None:
            name = self.names[drawer]
            place = NotationError("drawn by {name} (line {line})", name=name, line=line.number)
        if (there := self._rest[slot]) not in (tile, None):
            raise line.error(
                "the next tile in the boneyard is {next}, not {tile}", next=there, tile=tile
            )
        if there is None:
            self._locate(tile, line, place)
        self._rest[slot], self._locations[tile] = tile, place

    def _note_first_tile(self, first: FirstTile) -> None:
        """Give the tile its slot in the deal."""
        tile, line, holder, draws, _ = first
        if holder is None:
            self._note_undealt(0, tile, line, None)
            return
        for slot, entry in enumerate(draws):
            if entry.drawn:
                self._note_undealt(slot, entry.drawn, entry.line, entry.seat)
        name, hand = self.names[holder], list(self._hands[holder])
        if draws:
            slot = (len(draws) - 1) // self.rules.players * self.rules.players + holder
            if slot >= len(draws) or self._rest[slot] not in (tile, None):
                raise line.error("{name} did not draw {tile} last", name=name, tile=tile)
            self._note_undealt(slot, tile, line, holder)
        elif tile not in hand:
            self._locate(tile, line, NotationError("played by {name}", name=name))
            if None not in hand:
                raise line.error(
                    "{name} plays first, and so laid the centre, but was not dealt {tile}",
                    name=name,
                    tile=tile,
                )
            hand[hand.index(None)] = tile
            self._hands = (*self._hands[:holder], tuple(hand), *self._hands[holder + 1 :])
        self._locations[tile] = NotationError("on the table as the centre")

    def _locate_position(self, position: Position) -> None:
        places = [
            ([laid.tile for laid in position.layout], NotationError("on the table")),
            (position.boneyard, NotationError("among the undealt tiles")),
            *(
                (hand, NotationError("in {name}'s hand", name=name))
                for hand, name in zip(position.hands, self.names, strict=True)
            ),
        ]
        self._locations = {tile: place for tiles, place in places for tile in tiles if tile}

    def _dealt_hand(self, seat: int) -> NotedTiles:
        size, name = self.rules.hand_size, self.names[seat]
        if seat not in self.notes.hands:
            return (None,) * size
        tiles, line = self.notes.hands[seat]
        place = NotationError("in {name}'s hand (line {line})", name=name, line=line.number)
        for tile in filter(None, tiles):
            self._locate(tile, line, place)
        if len(tiles) > size:
            raise line.error(
                "{name} is dealt {size} tiles, not {given}; list no drawn tile, and if your table "
                "deals more, add Hand size: {given}",
                name=name,
                size=size,
                given=len(tiles),
            )
        if len(tiles) < size and None not in tiles:
            raise line.error(
                "{name} is dealt {size} tiles, not {given}; write ? for a tile that is not known",
                name=name,
                size=size,
                given=len(tiles),
            )
        if is_thrown_in(self.rules, known := tuple(filter(None, tiles))):
            raise line.error(_redealt(self.rules, known))
        return tiles + (None,) * (size - len(tiles))

    def _undealt(self, first: FirstTile | None) -> NotedTiles:
        size = self.rules.undealt
        if not self.notes.boneyard:
            return (None,) * size
        tiles, line = self.notes.boneyard
        place = NotationError("among the undealt tiles (line {line})", line=line.number)
        for tile in filter(None, tiles):
            self._locate(tile, line, place)
        # The list may leave out the tile that was turned up.
        unlisted = int(bool(first and first.holder is None and tiles[:1] != (first.tile,)))
        if len(tiles) > (room := size - unlisted):
            raise line.error("the deal leaves {size} tiles, not {n}", size=room, n=len(tiles))
        tiles = (None,) * unlisted + tiles
        return tiles + (None,) * (size - len(tiles))

    def _locate(self, tile: Tile, line: Line, place: NotationError) -> None:
        if tile.high > self.rules.max_pip or (self.rules.drop_blank and tile.high == 0):
            raise line.error(
                "{tile} is not in this game's double-{top} set", tile=tile, top=self.rules.max_pip
            )
        first = self._locations.get(tile)
        if first is place:
            raise line.error("{tile} is {place} twice", tile=tile, place=place)
        if first:
            raise line.error(
                "{tile} is both {first} and {second}", tile=tile, first=first, second=place
            )
        self._locations[tile] = place


def _redealt(rules: Rules, hand: Hand) -> NotationError:
    too_many = TOO_MANY_DOUBLES[rules.redeal]
    if sum(tile.is_double for tile in hand) < too_many:
        return NotationError(
            "{count} tiles of one number are redealt; if these were not, add Redeal: never",
            count=TOO_LONG_A_SUIT[rules.redeal],
        )
    if too_many == 4:
        return NotationError("four doubles are redealt; if these were not, add Redeal: never")
    return NotationError("five doubles are redealt; if these were not, add Redeal: never")


def _face_down(tiles: NotedTiles) -> Hand:
    return tuple(tile or FACE_DOWN for tile in tiles)
