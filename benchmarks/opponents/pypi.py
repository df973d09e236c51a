"""The PyPI package `dominoes`, at one of our partnership tables."""

import dominoes

from capicua import Play, Tile


def game_of(view, hands):
    """The package's game after the moves of `view`, with `hands` as the tiles still held."""
    board, moves = dominoes.Board(), []
    for move in view.moves:
        if isinstance(move.action, Play):
            moves.append((dominoes.Domino(*move.action.tile), move.action.end != "B"))
            board.add(*moves[-1])
        else:
            moves.append(None)
    held = [dominoes.Hand(dominoes.Domino(*tile) for tile in hand) for hand in hands]
    valid = tuple((dominoes.Domino(*play.tile), play.end != "B") for play in view.legal_actions())
    return dominoes.Game(board, held, moves, view.turn, valid, view.opening.lead.seat, None)


class ProbabilisticAlphabeta:
    """Its best player: ten sampled deals a move from the eighth on, and the heaviest tile before.

    It is told only which tiles are unseen. It deals them out afresh itself.
    """

    def choose(self, view):
        legal = view.legal_actions()
        if len(legal) == 1:
            return legal[0]
        unseen = iter(view.unseen)
        hands = [
            view.hand if seat == view.seat else [next(unseen) for _ in range(size)]
            for seat, size in enumerate(view.hand_sizes)
        ]
        game = game_of(view, hands)
        dominoes.players.bota_gorda(game)
        dominoes.players.probabilistic_alphabeta(start_move=8, sample_size=10)(game)
        tile, left = game.valid_moves[0]
        return Play(Tile(*tile), ("A" if left else "B") if view.ends else None)
