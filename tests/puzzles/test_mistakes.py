from capicua import rules
from capicua.progress.entries import PuzzleTry
from capicua.progress.history import Progress
from capicua.puzzles import PlayValue, index, mistakes
from capicua.puzzles.mistakes import Mistake, exercise, is_due, try_key
from tests.support.games import positions

MISTAKE = Mistake("ABC123", 2, 7)


def answered(progress, solved, now=0):
    return progress.adding(PuzzleTry(key=try_key(MISTAKE, progress, now), at=now, solved=solved))


def test_an_id_names_its_move_and_no_shipped_puzzle():
    assert Mistake.named(MISTAKE.id) == MISTAKE
    assert not any(Mistake.named(entry.id) for entry in index())


def test_a_miss_returns_after_a_rest_and_only_a_try_that_is_due_can_settle_it():
    missed, rest = answered(Progress(), False), mistakes.SECONDS_BEFORE_RETURN
    assert is_due(MISTAKE, Progress(), 0)
    assert not is_due(MISTAKE, missed, rest - 1)
    assert answered(missed, True, 5).entries == missed.entries

    others = [PuzzleTry(key=str(n), at=1, solved=True) for n in range(mistakes.TRIES_BEFORE_RETURN)]
    assert not is_due(MISTAKE, missed.adding(*others[1:]), 2)
    assert is_due(MISTAKE, missed.adding(*others), 2)
    assert is_due(MISTAKE, missed, rest)
    assert not is_due(MISTAKE, answered(missed, True, rest), 100 * rest)


def test_a_play_close_to_the_best_is_accepted_and_is_no_mistake():
    states = (state for seed in range(20) for state in positions(rules("block"), seed))
    state = next(each for each in states if each.moves and len(each.legal_actions()) == 3)
    best, close, bad = map(str, state.legal_actions())
    plays = [PlayValue(each, 0.5, 0.01, 0, 1, None) for each in (best, close, bad)]
    accepted = frozenset({best, close})

    found = exercise(state, bad, plays, accepted)
    assert found.accepted == {best, close}
    assert set(found.puzzle.view().hand) == set(state.hands[state.turn])
    assert not any(str(tile) in found.puzzle.record for tile in state.hands[1 - state.turn])
    assert exercise(state, close, plays, accepted) is None
