"""Master's search: the network plays in its beliefs and at the start of its rollouts."""

from capicua.search.chances import match_chances, score_model
from capicua.search.habits import RANDOM_SHARE, habits_in
from capicua.search.learned_model import learned_model_for, shipped_floats
from capicua.search.move_search import MoveSearch
from capicua.search.network.games import family_of
from capicua.search.network.weights import shipped_weights
from capicua.search.packing import Records

# The habits by which the seat itself plays in rollouts: mostly the network's.
OWN_HABITS = (0.75, 0.25, 0, 0, 0)
# With a boneyard, luck calls for many rollouts, and the critic misjudges who will have to draw. So
# the network plays only this many decisions, and the move model finishes the round. Trains and
# chicken feet take too long to finish, and keep the critic.
NETWORK_DECISIONS = 2

# The rest is for a search with the critic. Its rollouts cost more, so it tries fewer deals.
# The decisions of a rollout before the critic may value it. It misses the tactics of nearer ones.
HORIZON = 4
SAMPLER_STEPS = 2
# Beyond two players, a larger hand gets no tree: too few deals share one of its later decisions.
TREE_TILES = 5


class LearnedSearch(MoveSearch):
    # The network is seldom far wrong, but then by a lot.
    model_error = 0.7
    first_batch = 20_000
    negligible = 0.4

    def _new_model(self) -> tuple[Records, float]:
        view, family = self.view, family_of(self.view.rules)
        model = learned_model_for(view.rules, view.number)
        shipped_floats(family, "critic").attach(model["critic"])
        model["remembers"], model["sharpness"], model["random_share"] = True, 1, RANDOM_SHARE
        model["habits"][: view.rules.players] = habits_in(view.earlier, view.rules.players)
        model["habits"][view.seat] = OWN_HABITS
        return model, shipped_weights(family).worth

    def _new_tree(self, tally: bool) -> tuple[Records, Records]:
        view, (s, nodes) = self.view, super()._new_tree(tally)
        if view.rules.has_boneyard and not view.rules.has_centre:
            s["network_decisions"] = NETWORK_DECISIONS
        else:
            self._set_up_for_critic(s)
        return s, nodes

    def _set_up_for_critic(self, s: Records) -> None:
        view = self.view
        chance = match_chances(view.rules, view.opening.scores, view.number - 1)[self.side]
        s["level"], s["swing"] = self.stakes[0]["per_match"] * chance, score_model(view.rules).swing
        s["horizon"], s["steps"] = HORIZON, SAMPLER_STEPS
        if view.rules.players > 2 and len(view.hand) > TREE_TILES:
            s["depth"] = 0
