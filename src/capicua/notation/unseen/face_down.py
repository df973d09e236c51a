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
from capicua.core.shuffle import TOO_MANY_DOUBLES, Deal
from capicua.core.tiles import Hand, Tile
from capicua.notation.record.rounds import NotedDeal
from capicua.notation.text.body import NotedAction, RoundNotes
from capicua.notation.text.lines import Line, RecordError, WithLine

# A tile that nobody noted. It fits no end, so the rules let its holder pass or draw; `deals.py`
# then checks that some real tile would have allowed the same.
FACE_DOWN = Tile._make((-1, -2))


class FaceDownRound:
    """A round in which a tile turns face up when the notes first name it."""

    def __init__(
        self,
        rules: Rules,
        names: tuple[str, ...],
        notes: RoundNotes,
        start: Opening | Position,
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
            if centre := rules.centre(notes.number):
                self._locations[centre] = NotationError("on the table as the centre")
            self._hands = tuple(self._dealt_hand(seat) for seat in range(rules.players))
            self._rest = list(self._undealt())
        self.opening = start.opening if isinstance(start, Position) else start
        deal = Deal(tuple(map(_face_down, self._hands)), _face_down(tuple(self._rest)), 0)
        self.state: Round = open_at(rules, deal, self.opening)
        self._boneyard_size = len(self.state.boneyard)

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
        other = "rotate" if self.rules.later_leads in ("winner", "out") else "winner"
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
        first = state.legal_actions()[0]
        if not state.moves and self.notes.number > 1 and not self.notes.position:
            return self.wrong_lead(line, NotationError("{name} has the lead", name=name))
        if not state.ends:
            return line.error("it is {name}'s turn", name=name)
        if state.phase is Phase.DRAWN and isinstance(first, Play):
            return line.error(
                "{name} drew {tile} and must lay it; write that on a line of its own",
                name=name,
                tile=first.tile,
            )
        if FACE_DOWN in state.hands[turn]:
            return line.error("it is {name}'s turn; write down every move, passes too", name=name)
        if state.legal_actions() == (PASS,):
            return line.error("it is {name}'s turn, who must pass", name=name)
        if state.legal_actions() == (DRAW,):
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
        boneyard, line = self.state.boneyard, entry.line
        place = NotationError(
            "drawn by {name} (line {line})", name=self.names[entry.seat], line=line.number
        )
        if boneyard[0] not in (tile, FACE_DOWN):
            raise line.error(
                "the next tile in the boneyard is {next}, not {tile}", next=boneyard[0], tile=tile
            )
        if boneyard[0] == FACE_DOWN:
            self._locate(tile, line, place)
            self._rest[self._boneyard_size - len(boneyard)] = tile
            self.state = replace(self.state, boneyard=(tile, *boneyard[1:]))
        self._locations[tile] = place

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
        doubles = sum(tile.is_double for tile in filter(None, tiles))
        if self.rules.redeal == "five-doubles" and doubles >= TOO_MANY_DOUBLES["five-doubles"]:
            raise line.error("five doubles are redealt; if these were not, add Redeal: never")
        return tiles + (None,) * (size - len(tiles))

    def _undealt(self) -> NotedTiles:
        rules = self.rules
        size = len(rules.tiles) - rules.has_centre - rules.players * rules.hand_size
        if not self.notes.boneyard:
            return (None,) * size
        tiles, line = self.notes.boneyard
        place = NotationError("among the undealt tiles (line {line})", line=line.number)
        for tile in filter(None, tiles):
            self._locate(tile, line, place)
        if len(tiles) > size:
            raise line.error("the deal leaves {size} tiles, not {n}", size=size, n=len(tiles))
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


def _face_down(tiles: NotedTiles) -> Hand:
    return tuple(tile or FACE_DOWN for tile in tiles)
