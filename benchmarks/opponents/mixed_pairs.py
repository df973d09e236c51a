"""A searching player whose partner is `hard`, for games of four."""

from capicua.bots import bot


class _WithHardPartner:
    level: str

    def __init__(self, seed=None):
        self.own, self.partner = bot(self.level, seed), bot("hard", seed)

    def choose(self, view):
        return (self.own if view.seat < 2 else self.partner).choose(view)


class MasterAndHard(_WithHardPartner):
    level = "master"


class ExpertAndHard(_WithHardPartner):
    level = "expert"
