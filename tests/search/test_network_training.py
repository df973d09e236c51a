"""The networks' files, their arithmetic, and the training that makes them."""

from random import Random

import numpy as np
import pytest

from capicua import VARIANTS, rules
from capicua.search.kernel.model.critic import CRITIC_INPUTS
from capicua.search.learned_model import Floats
from capicua.search.network.forward import PlainNetwork
from capicua.search.network.games import family_of
from capicua.search.network.inputs import INPUTS
from capicua.search.network.weights import read_weights, shipped_weights, write_weights
from scripts.training.families import FAMILIES, first_table
from scripts.training.run import Run


def test_every_family_trains_on_its_own_games_and_every_preset_is_one():
    trained = {
        (variant, name)
        for name, family in FAMILIES.items()
        for _, variant, options in family.games
        if family_of(rules(variant, **options)) == name
    }
    assert trained == {(v, name) for name in FAMILIES for _, v, _ in FAMILIES[name].games}
    assert trained >= {(variant, family_of(rules(variant))) for variant in VARIANTS}


@pytest.mark.parametrize(("kind", "inputs"), [("weights", INPUTS), ("critic", CRITIC_INPUTS)])
def test_each_family_has_a_small_file_of_its_own_that_fits_the_inputs(kind, inputs):
    files = {write_weights(shipped_weights(name, kind)) for name in FAMILIES}
    assert len(files) == len(FAMILIES)
    for data in files:
        assert len(data) < 200_000
        assert len(read_weights(data).layers[0].scales) == inputs
        assert read_weights(data).worth > 0


def test_packed_sums_are_those_of_floats():
    weights, rng = shipped_weights("pairs"), Random(1)
    network, (first, *later) = PlainNetwork(weights), Floats.of(weights).layers
    for _ in range(20):
        inputs = [(at, rng.uniform(-2, 2)) for at in rng.sample(range(INPUTS), 90)]
        sums = sum(first[at] * value for at, value in inputs)
        for layer in later:
            sums = np.append(np.maximum(sums, 0), 1) @ layer
        assert network.output(network.first.weigh(inputs)) == pytest.approx(sums[0], abs=0.02)


def test_training_learns_and_goes_on_from_a_checkpoint_as_if_never_stopped(tmp_path):
    whole, resumed = (Run("headers", 40, tables=[first_table("headers")]) for _ in range(2))
    before, error = whole.lead(500)
    while whole.done < whole.steps:
        whole.step()
        if whole.done == 37:
            whole.save(tmp_path / "headers.npz")
    assert whole.lead(500)[0] > before + 2 * error
    assert resumed.resume(tmp_path / "headers.npz")
    while resumed.done < resumed.steps:
        resumed.step()
    assert resumed.player_weights() == whole.player_weights()
    assert not Run("headers", 41, tables=whole.tables).resume(tmp_path / "headers.npz")
