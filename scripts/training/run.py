"""One network's training: its schedule, its checkpoints and its file."""

import numpy as np

from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.critic import CRITIC_INPUTS
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import Actions
from capicua.search.learned_model import set_rules, shipped_floats
from capicua.search.model import model_for
from capicua.search.network.inputs import INPUTS
from capicua.search.network.weights import Layer, Weights, shipped_weights
from scripts.training import self_play
from scripts.training.families import FAMILIES, first_table, tables_for
from scripts.training.gradients import Learner

TABLES = 1000
TABLES_A_STEP = 6
DECISIONS_A_TABLE = 250
RATE = 2e-3
# A critic has more inputs than its player: any wider, its file would pass 200 KB.
WIDEST_CRITIC = 128
# The weight of the entropy bonus, in usual swings, at the first step and the last.
TEMPERATURES = 0.08, 0.012
# In this share of rounds some seats go to the small move model, playing loosely. So the network
# learns to live with partners and rivals who are not itself.
MIXING = 0.15, 1.0


class Run:
    def __init__(self, name, steps, seed=0, tables=None):
        self.name, self.steps, self.seed, self.done = name, steps, seed, 0
        rng, width = np.random.default_rng(seed), FAMILIES[name].width
        self.player = Learner.random(INPUTS, width, 64, rng)
        self.critic = Learner.random(CRITIC_INPUTS, min(width, WIDEST_CRITIC), 64, rng)
        self.tables = tables or tables_for(name, min(TABLES, steps), seed)
        self.mixing, self.temperatures, self.rate = MIXING, TEMPERATURES, RATE
        self.memory, self._scratch = self_play.new_memory(), (zeroed(Trail)[0], zeroed(Actions)[0])
        self._ready = [(self._arguments(table), self.model(table)) for table in self.tables]

    def start_from_shipped(self):
        self.player.weights.flat[:] = shipped_floats(self.name).flat
        # A shipped network's output is scaled down from the logits that it was trained with.
        self.spread = shipped_weights(self.name).worth / TEMPERATURES[1] / 2
        self.player.weights.layers[-1][:] *= self.spread
        self.critic.weights.flat[:] = shipped_floats(self.name, "critic").flat

    def model(self, table):
        model = model_for(table.rules)
        set_rules(model, table.rules, table.number)
        self.player.weights.attach(model["player"])
        self.critic.weights.attach(model["critic"])
        return model

    def _arguments(self, table):
        stakes = table.stakes, table.odds, np.array(table.chances), table.swing
        return table.games, table.tiles, *self._scratch, *stakes

    def step(self):
        self.done += 1
        rng, share = np.random.default_rng([self.seed, self.done]), self.done / self.steps
        first, last = self.temperatures
        temperature = first * (last / first) ** share
        self.memory.totals[:] *= 0.998
        for at in rng.integers(len(self.tables), size=TABLES_A_STEP):
            self_play.train_rounds(
                *self._ready[at],
                self.tables[at].rival,
                self.mixing,
                int(rng.integers(1 << 62)),
                DECISIONS_A_TABLE,
                temperature,
                self.memory,
                self.player.arguments,
                self.critic.arguments,
            )
        rate = self.rate * min(self.done / 100, 1, 0.02 + 1.4 * (1 - share))
        self.player.step(self.done, rate)
        self.critic.step(self.done, rate)

    def lead(self, deals, table=None):
        """Points a round against the table's rival, and half of the 95% interval."""
        table, leads = table or first_table(self.name), np.zeros(deals)
        self_play.paired_rounds(self._arguments(table), self.model(table), table.rival, 1, leads)
        return leads.mean(), 1.96 * leads.std() / deals**0.5

    def save(self, path):
        arrays = [*self.player.state, *self.critic.state, self.memory.totals]
        partial = path.with_suffix(".partial.npz")
        np.savez(partial, *arrays, progress=[self.done, self.steps, self.seed])
        partial.replace(path)

    def resume(self, path):
        """False if the checkpoint is of a run with another length or seed."""
        with np.load(path) as saved:
            if list(saved["progress"][1:]) != [self.steps, self.seed]:
                return False
            for at, array in enumerate(
                [*self.player.state, *self.critic.state, self.memory.totals]
            ):
                array[:] = saved[f"arr_{at}"]
            self.done = int(saved["progress"][0])
        return True

    def player_weights(self):
        """Scaled to merits with a spread of 1, as the search expects."""
        totals = self.memory.totals
        spread = (totals[self_play.LOGIT_SQUARES] / totals[self_play.ROWS]) ** 0.5
        worth = spread * totals[self_play.LOGIT_GAINS] / totals[self_play.LOGIT_SQUARES]
        return _in_bytes(self.player, 1 / spread, round(float(worth), 4))

    def critic_weights(self):
        return _in_bytes(self.critic, 1, 1.0)


def _in_bytes(learner, scale, worth):
    tables = [table.copy() for table in learner.weights.layers]
    tables[0][learner.unused_inputs()] = 0
    tables[-1] *= scale
    layers = []
    for table in tables:
        # Steps no finer than the layer needs make a file that compresses well.
        finest = table[table != 0].std() / 12 if table.shape[1] > 1 else 1e-12
        scales = np.maximum(np.abs(table).max(axis=1) / 127, finest).astype(np.float32)
        weights = np.rint(table / scales[:, None]).astype(np.int8).tobytes()
        layers.append(Layer(table.shape[1], scales.tolist(), weights))
    return Weights(tuple(layers), worth)
