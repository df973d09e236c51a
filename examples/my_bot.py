"""Try it with: capicua arena examples/my_bot.py:DoublesFirst greedy"""

from capicua import Play, View


class DoublesFirst:
    def choose(self, view: View) -> object:
        actions = view.legal_actions()
        plays = [action for action in actions if isinstance(action, Play)]
        return max(plays, key=lambda p: (p.tile.is_double, p.tile.weight), default=actions[0])
