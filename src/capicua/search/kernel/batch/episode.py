"""What an episode keeps beside its `Game`: the match, and the public history that it observes."""

from typing import Annotated

from capicua.search.kernel.jit import Array, compiled, inlined
from capicua.search.kernel.rules.ends import open_ends
from capicua.search.kernel.rules.fit import suits_at
from capicua.search.kernel.rules.game import DRAW, PASS, PIPS, SEATS, TILES, WORD, Game
from capicua.search.kernel.rules.matadors import is_matador

# The matadors count as one more suit.
MATADORS = PIPS
SUITS = PIPS + 1


class Settings:
    """The same for every episode."""

    match: bool
    seat: int  # the agent's, or NOBODY for one drawn by lot
    player: Annotated[Array[int], "i1", SEATS]  # counted from the agent; see `players.py`

    # The rules that a round does not need, and so a `Game` does not have
    lead: int
    later_leads: int
    tie_passes_lead: bool
    may_yield: bool
    carry_ties: bool
    resets: bool
    rounds: int

    # The encoding
    shuffled: int  # how many tiles
    tiles: int
    first_tile: int  # 1 in a set without 0-0
    most_ends: int
    places: int
    score_scale: int
    round_scale: int
    ties_scale: int


class Episode:
    rng: int
    seat: int  # the agent's
    observer: int  # the seat that it is asked to play, or that it played last
    number: int
    actions: int  # taken in this round

    # The lead as it was dealt
    leader: int
    earned: bool

    tipped: int  # a mask of the ends that have a tile of their own
    laid: int
    tile: Annotated[Array[int], "i2", TILES]  # in the order laid
    laid_by: Annotated[Array[int], "i1", TILES]
    # How many of a seat's tiles are known not to be of a suit. They are its oldest.
    cleared: Annotated[Array[int], "i2", SEATS, SUITS]


Episodes = Annotated[Array[Episode], Episode, None]


@inlined
def note_tile(e: Episode, seat: int, tile: int) -> None:
    e.tile[e.laid], e.laid_by[e.laid] = tile, seat
    e.laid += 1


@compiled
def note(g: Game, e: Episode, action: int) -> None:
    """Before `action` is applied. It follows `core.evidence.exclusions`."""
    seat = g.turn
    if action < WORD:
        note_tile(e, seat, action & 255)
        e.tipped |= 1 << (action >> 8) if g.ends else 3
        # It is taken to be the oldest tile of the hand that it can have been.
        older = max(e.cleared[seat, action >> 4 & 15], e.cleared[seat, action & 15])
        if g.matadors and is_matador(g, action):
            older = e.cleared[seat, MATADORS]
        for suit in range(SUITS):
            e.cleared[seat, suit] -= e.cleared[seat, suit] > older
    elif action == PASS or (action == DRAW and not g.draw_freely):
        lacked = suits_at(g, open_ends(g, seat)) | (action == PASS) << MATADORS
        for suit in range(SUITS):
            if lacked >> suit & 1:
                e.cleared[seat, suit] = g.size[seat]


@inlined
def lacks(g: Game, e: Episode, seat: int, suit: int) -> bool:
    return 0 < g.size[seat] == e.cleared[seat, suit]
