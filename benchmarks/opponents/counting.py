"""A player who counts, for games on a line."""

from random import Random

from capicua import Play


class Counting:
    """Sheds weight and doubles, keeps its hand playable and leaves scarce numbers open."""

    def __init__(self, seed=None):
        self.rng = Random(seed)

    def choose(self, view):
        plays = [action for action in view.legal_actions() if isinstance(action, Play)]
        if len(plays) < 2:
            return view.legal_actions()[0]
        unseen = view.unseen

        def merit(play):
            tile = play.tile
            ends = {tile.other(end.pip) if end.letter == play.end else end.pip for end in view.ends}
            ends = ends or set(tile)
            mine = sum(not ends.isdisjoint(other) for other in view.hand if other != tile)
            theirs = sum(not ends.isdisjoint(other) for other in unseen)
            return tile.weight + 6 * tile.is_double + 3 * mine - 2 * theirs, self.rng.random()

        return max(plays, key=merit)
