"""Try it with: capicua arena examples/monte_carlo.py:MonteCarlo greedy"""

from random import Random

from capicua import Round, View


class MonteCarlo:
    """Plays each action out at random on the same few deals, and takes the one that scores best."""

    def choose(self, view: View) -> object:
        actions, rng = view.legal_actions(), Random(0)
        deals = [view.sample(seed) for seed in range(20 if actions[1:] else 0)]
        side, sign = view.rules.side(view.turn or 0), -1 if view.rules.lowest_wins else 1

        def margin(r: Round) -> int:
            while r.result is None:
                r = r.apply(rng.choice(r.legal_actions()))
            return sign * (view.rules.sides * r.points[side] - sum(r.points))

        return max(actions, key=lambda action: sum(margin(deal.apply(action)) for deal in deals))
