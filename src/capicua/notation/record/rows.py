"""A record's actions as the rows of a table."""

from collections.abc import Iterator, Sequence

from capicua.core.actions import Draw, Play
from capicua.core.masks import BIT
from capicua.core.moves import Move
from capicua.core.round import Round
from capicua.core.scoring import FOR_ENDS
from capicua.notation.record.rounds import RecordedRound

Row = dict[str, str | int | bool | None]


def action_rows(round_: RecordedRound, players: Sequence[str]) -> Iterator[Row]:
    """One for each action. What the record does not prove is `None`."""
    reconstruction = round_._reconstruction
    state, last, points = reconstruction.first, round_.view(None), round_.points
    rules, ended = state.rules, reconstruction.last.result
    winner_known = round_.result or (ended and not ended.blocked)
    for at, move in enumerate(last.moves):
        seat, side, action = move.seat, rules.side(move.seat), move.action
        play = action if isinstance(action, Play) else None
        known = round_.complete or reconstruction.knows(state, seat)
        awards = move.awards
        if round_.ending == "out" and at == len(last.moves) - 1:
            # What the last tile's ends scored is entered with the round's result.
            closing = round_.awards[sum(len(each.awards) for each in last.moves) :]
            awards += tuple(award for award in closing if award.reason in FOR_ENDS)
        yield {
            "variant": rules.variant,
            "round": round_.number,
            "at": at,
            "seat": seat,
            "side": side,
            "player": players[seat],
            "action": str(action),
            "kind": "play" if play else str(action),
            "tile": str(play.tile) if play else _drawn(round_, state, move),
            "end": play.end if play else None,
            "open_ends": " ".join(f"{end.letter}={end.pip}" for end in move.open_ends),
            "hand": " ".join(map(str, sorted(state.hands[seat], reverse=True))) if known else None,
            "hand_size": len(state.hands[seat]),
            "choices": len(state.legal_actions()) if known else None,
            "points": sum(award.points for award in awards if award.side == side),
            "round_points": points[side] if points and ended else None,
            "round_won": ended.winner == side if ended and winner_known else None,
        }
        state = state.apply(action)


def _drawn(round_: RecordedRound, before: Round, move: Move) -> str | None:
    if not isinstance(move.action, Draw):
        return None
    tile = before.boneyard[0]
    return str(tile) if BIT[tile] in round_._reconstruction.candidates else None
