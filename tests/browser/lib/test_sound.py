import base64
import itertools

import numpy as np
import pytest

from capicua.server.http import worlds
from tests.support.browser import PHONE
from tests.support.servers import wait_for

RATE = 24_000
WORLDS = [world.id for world in worlds.discover()]
NAMES = [
    "place",
    "select",
    "shuffle",
    "deal",
    "draw",
    "pass",
    "score",
    "turn",
    "refuse",
    "win",
    "loss",
]

RENDER = """async ({world, name, seed, rate}) => {
  const { SOUNDS } = await import("/static/js/lib/synth.js");
  window.timbres ??= {};
  timbres[world] ??= (await (await fetch(`/static/worlds/${world}/world.json`)).json()).sound;
  let state = seed * 7919;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const context = new OfflineAudioContext(1, rate * 5, rate);
  SOUNDS[name]({ out: context.destination, timbre: timbres[world] }, 0);
  const samples = (await context.startRendering()).getChannelData(0);
  const heard = samples.slice(0, samples.findLastIndex((sample) => Math.abs(sample) > 1e-3) + 1);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([heard]));
  await new Promise((resolve) => { reader.onload = resolve; });
  return reader.result.split(",")[1];
}"""

# Counts what reaches the speaker and the motor.
LISTEN = """
  window.notes = 0;
  window.buzzes = 0;
  navigator.vibrate = () => ++window.buzzes;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    window.notes++;
    window.audio = this.context;
    start.call(this, at);
  };
"""
PLAY = """async () => {
  window.notes = window.buzzes = 0;
  await sound.play("place");
  return { heard: notes > 0, felt: buzzes > 0 };
}"""


def render(page, world, name, seed=1):
    data = page.evaluate(RENDER, {"world": world, "name": name, "seed": seed, "rate": RATE})
    return np.frombuffer(base64.b64decode(data), np.float32)


def likeness(one, other):
    """The cosine between two sounds' spectra, in bands of 20 Hz."""
    a, b = (np.abs(np.fft.rfft(x, RATE * 5))[1:].reshape(-1, 100).sum(1) for x in (one, other))
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


@pytest.mark.parametrize("world", WORLDS)
def test_every_sound_is_audible_unclipped_and_ends(studio, world):
    for name in NAMES:
        samples = render(studio, world, name)
        assert 0.05 < np.abs(samples).max() < 1, name
        assert len(samples) < 4.5 * RATE, name


@pytest.mark.parametrize("name", ["place", "pass", "draw"])
def test_a_sound_varies_but_stays_itself(studio, name):
    one, other = (render(studio, "classic", name, seed) for seed in (1, 2))
    assert 0.6 < likeness(one, other) < 0.999


@pytest.mark.parametrize("name", ["place", "turn", "win"])
def test_each_world_sounds_different(studio, name):
    sounds = {world: render(studio, world, name) for world in WORLDS}
    for one, other in itertools.combinations(WORLDS, 2):
        assert likeness(sounds[one], sounds[other]) < 0.9, (one, other)


def test_a_gesture_wakes_the_sound_and_mute_silences_it(visit):
    page = visit(PHONE)
    page.add_init_script(LISTEN)
    page.goto("/learn/glossary")
    page.evaluate("""async () => {
      const load = (name) => import(`/static/js/lib/${name}.js`);
      window.sound = { ...(await load("sound")), ...(await load("sound_settings")) };
    }""")

    def tap_until_heard():
        page.keyboard.press("x")
        wait_for(lambda: page.evaluate(PLAY)["heard"], "a sound")

    tap_until_heard()
    assert page.evaluate(PLAY) == {"heard": True, "felt": True}
    page.evaluate("audio.suspend()")
    assert not page.evaluate(PLAY)["heard"]
    tap_until_heard()
    page.evaluate("sound.setMuted(true)")
    assert page.evaluate(PLAY) == {"heard": False, "felt": True}
    page.evaluate("sound.setMuted(false); sound.setVibrates(false)")
    assert page.evaluate(PLAY) == {"heard": True, "felt": False}
