"""A step of every episode: the agent's action, then the other players' until its next turn."""

from typing import Annotated

from capicua.search.kernel.batch.encoding import Observations, action_index, observe
from capicua.search.kernel.batch.episode import SUITS, Episode, Episodes, Settings, note, note_tile
from capicua.search.kernel.batch.matches import GOES_ON, LOT, carry_over, lead_by, match_winners
from capicua.search.kernel.batch.players import AGENT, choose
from capicua.search.kernel.intrinsics import below, mix
from capicua.search.kernel.jit import Array, compiled, entry, inlined
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.dealing import deal
from capicua.search.kernel.rules.game import (
    CHAIN,
    CHAIN_START,
    NOBODY,
    PLAYING,
    SET_ASIDE,
    WORD,
    Actions,
    Game,
    Games,
    Numbers,
    Points,
    lowest_wins,
)
from capicua.search.kernel.rules.turns import apply, list_actions

Codes = Annotated[Array[int], "i2", None, None]
Models = Annotated[Array[Model], Model, None]
Masks = Annotated[Array[int], "i1", None, None]

# In place of an action: start a new episode, or leave this one as it is.
RESTART, SKIP = -1, -2


@inlined
def _random_bits(e: Episode) -> int:
    e.rng = mix(e.rng, 0)
    # The deal draws on the stream that starts from these bits, so they are not the episode's own.
    return mix(e.rng, 1)


@compiled
def _begin_round(g: Game, e: Episode, leader: int) -> None:
    """Once it is dealt. `leader` is NOBODY if the deal decides."""
    if leader != NOBODY and not g.by_double and g.centre_from == SET_ASIDE:
        g.turn = g.leader = leader
    e.leader, e.actions, e.laid, e.tipped = g.leader, 0, 0, 3 * g.turned_up
    if g.has_centre or g.turned_up:
        note_tile(e, NOBODY, g.pip[0] << 4 | g.pip[1])
    for seat in range(g.players):
        for suit in range(SUITS):
            e.cleared[seat, suit] = 0


@compiled
def _leave_table(g: Game, seat: int, action: int, phase: int) -> None:
    """The kernel's rules stop caring about the phase and the due end when a round is over. These
    are as the plain rules leave them, once `seat` has ended it with `action` in `phase`."""
    if CHAIN_START <= phase <= CHAIN:
        g.phase = CHAIN if action < WORD else PLAYING
        g.due = g.doubled & g.live & g.must_cover << seat
    elif action < WORD:
        g.phase = PLAYING


@entry
def step(
    s: Settings,
    undealt: Games,
    spare: Games,
    models: Models,
    trail: Trail,
    legal: Actions,
    games: Games,
    episodes: Episodes,
    history: Codes,
    codes: Codes,
    chosen: Numbers,
    observations: Observations,
    masks: Masks,
    gains: Points,
) -> None:
    """Take the actions `chosen`, and fill the last three arguments, which start as zeros.

    `undealt` has each round's table before the deal, the last standing for all later ones,
    and `models` likewise has the network for each round.
    `history` gets the round's actions, and `codes` the action for each index in the mask.
    """
    players = undealt[0].players
    for row in range(len(games)):
        g, e, action = games[row], episodes[row], chosen[row]
        if action == SKIP:
            continue
        is_new, winners = action == RESTART, GOES_ON
        while True:
            if action == RESTART:
                e.number = 0
                e.seat = below(_random_bits(e), players) if s.seat == NOBODY else s.seat
            else:
                seat, phase = g.turn, g.phase
                history[row, e.actions] = action
                e.actions += 1
                note(g, e, action)
                apply(g, action)
                if g.turn == NOBODY:
                    _leave_table(g, seat, action, phase)
                    winners = match_winners(g, s, e.number) if s.match else 0
                    if winners != GOES_ON and is_new:
                        # It ended before the agent had a turn.
                        action = RESTART
                        continue
                    if winners != GOES_ON:
                        break
            if action == RESTART or g.turn == NOBODY:
                spare[0] = undealt[min(e.number, len(undealt) - 1)]
                e.number, e.earned = e.number + 1, False
                if action == RESTART:
                    lead_by(spare[0], s.lead, NOBODY if s.lead == LOT else 0)
                else:
                    carry_over(g, s, e, spare[0])
                deal(spare, s.shuffled, _random_bits(e))
                games[row] = spare[1]
                _begin_round(g, e, spare[0].leader)
            list_actions(g, legal)
            player = s.player[(g.turn - e.seat) % players]
            if player == AGENT:
                break
            action = choose(player, g, models[min(e.number, len(models)) - 1], trail, legal)

        if g.turn == NOBODY:
            for side in range(g.sides):
                points = -g.points[side] if lowest_wins(g) else g.points[side]
                gains[row, side] = winners >> side & 1 if s.match else points
        else:
            e.observer = g.turn
            for at in range(legal.count):
                index = action_index(g, s, e, legal.codes[at])
                masks[row, index], codes[row, index] = 1, legal.codes[at]
        observe(g, s, e, observations, row)
