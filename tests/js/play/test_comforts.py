"""When the page passes for the player, and when an opponent speaks."""

from tests.support.node import call


def test_only_a_lone_pass_or_draw_of_a_player_who_is_there_is_automatic():
    def table(*legal, timeouts=0, rated=False, seat=0):
        seats, view = [{"timeouts": timeouts}], {"legal_actions": legal}
        return {"status": "playing", "seat": seat, "seats": seats, "rated": rated, "view": view}

    cases = [
        (table("pass"), False, "pass"),
        (table("draw"), False, "draw"),
        (table("pass", rated=True), True, "pass"),
        (table("pass", rated=True), False, None),
        (table("pass", timeouts=1), True, None),
        (table("pass", "muggins"), True, None),
        (table("stop"), True, None),
        (table("6-4@A"), True, None),
        (table(), True, None),
        (table(seat=None), True, None),
    ]
    found = call("play/forced_action.js", "forcedAction", [case[:2] for case in cases])
    assert found == [case[2] for case in cases]


def test_an_opponent_speaks_at_most_once_a_round():
    def scene(number, actions, result=None, outcome=None, freely=False):
        moves = [{"seat": at % 2, "action": action} for at, action in enumerate(actions)]
        view = {"round": number, "moves": moves, "result": result, "seat": 0}
        seats = [{"side": 0}, {"side": 1, "result": outcome}]
        return {"view": view, "seats": seats, "rules": {"draw_freely": freely}}

    cases = [
        (scene(1, []), "greeting"),
        (scene(1, ["6-6", "pass"]), None),
        (scene(1, ["6-6", "pass"], {"winner": 0}), "lost_round"),
        (scene(2, []), None),
        (scene(2, ["6-6", "pass"]), "it_passed"),
        (scene(2, ["6-6", "6-1@A", "draw"]), "you_passed"),
        (scene(2, ["6-6", "6-1@A", "draw"], freely=True), None),
        (scene(2, ["6-6", "pass", "pass"]), None),
        (scene(2, ["6-6", "pass"], {"winner": 1}), None),
        (scene(2, ["6-6"], {"winner": 1}), "won_round"),
        (scene(3, ["6-6"], {"winner": None}), None),
        (scene(3, ["6-6"], {"winner": 0}, "loss"), "lost_match"),
    ]
    found = call("play/talk_moments.js", "momentOf", [(each, 1) for each, _ in cases])
    assert found == [moment for _, moment in cases]
