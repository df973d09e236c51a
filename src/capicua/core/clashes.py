"""Options that cannot work together, and why."""

from collections.abc import Iterator

from capicua.core.errors import RulesError
from capicua.core.layouts import Layout, layout_of
from capicua.core.options import BaseRules

# Each further point doubles the expected length of a six-love match.
LONGEST_RUN = 10
MOST_ON_A_LINE = 10
# By the option `redeal`: the most doubles that an average hand may hold.
_USUAL_DOUBLES = {"five-doubles": 3, "four-doubles": 2, "five-doubles-or-suit": 2}
_REWARDS = ("pase_corrido", "opening_pass", "capicua", "chuchazo", "prizes")
_FINISHES = ("carroca", "la_e_lo", "cruzada")

# The options at fault, and the reason.
Clash = tuple[str, RulesError]


def refuse_clashes(rules: BaseRules) -> None:
    for check in (_table, _lead, _turn, _points, _payout, _match):
        for options, reason in check(rules, layout_of(rules)):
            settings = ", ".join(f"{name}={getattr(rules, name)}" for name in options.split())
            raise RulesError(
                "these options clash: {settings}: {why}", settings=settings, why=reason
            )


def _table(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    tiles = len(r.tiles) - (layout.has_centre and r.centre_from == "set-aside")
    dealt = r.players * r.hand_size
    if r.teams and r.players != 4:
        yield "teams players", RulesError("pairs take four players")
    if r.teams and layout.has_centre:
        yield "teams layout", RulesError("trains and feet are played without partners")
    if r.players > MOST_ON_A_LINE and not layout.has_centre:
        yield "players layout", RulesError("a line or a spinner seats two to ten")
    if dealt > tiles:
        why = RulesError("the deal takes {dealt} tiles of {tiles}", dealt=dealt, tiles=tiles)
        yield "players hand_size max_pip", why
    if r.turned_up and dealt == tiles:
        yield "turned_up players hand_size", RulesError("the deal leaves no tile to turn up")
    if r.reserve and r.draw == "none":
        yield "reserve draw", RulesError("a reserve needs a boneyard to draw from")
    if dealt + r.turned_up + r.reserve > tiles:
        why = RulesError("the deal leaves only {left} tiles", left=tiles - dealt)
        yield "reserve players hand_size max_pip", why
    if r.drop_blank and layout.has_centre:
        yield "drop_blank layout", RulesError("0-0 is the last round's centre")
    usual_doubles = r.hand_size * (r.max_pip + 1) / tiles
    if r.redeal in _USUAL_DOUBLES and usual_doubles > _USUAL_DOUBLES[r.redeal]:
        yield "redeal hand_size", RulesError("hands this large would be redealt over and over")


def _lead(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    for option in ("lead", "later_leads"):
        if layout.has_centre and "double" in getattr(r, option):
            yield f"{option} layout", RulesError("the round starts from a centre, not a lead")
    for option in ("sporting", "turned_up", "opening_pass"):
        if layout.has_centre and getattr(r, option):
            yield f"{option} layout", RulesError("the round starts from a centre, not a lead")
    if r.sporting and "double" not in r.lead + r.later_leads:
        yield "sporting lead", RulesError("in this game no double decides who leads")
    if r.turned_up and r.opening_pass:
        yield "turned_up opening_pass", RulesError("nobody leads when a tile is turned up")
    if r.centre_from != "set-aside":
        if not layout.has_centre:
            yield "centre_from layout", RulesError("only trains and feet have a centre")
        if r.hand_size == 1:
            yield "centre_from hand_size", RulesError("laying the centre would empty a hand")
        if r.redeal != "never":
            yield "centre_from redeal", RulesError("a centre from a hand has its own way to deal")
    if r.may_yield and not r.teams:
        yield "may_yield teams", RulesError("the lead is yielded to a partner")


def _turn(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    for option in ("chain", "must_cover", "own_train_first"):
        if getattr(r, option) and not layout.has_trains:
            yield f"{option} layout", RulesError("that is a rule of train games")
    if r.centre_arms != 4 and not layout.has_toes:
        yield "centre_arms layout", RulesError("that is a rule of Chicken Foot")
    if r.open_tips and not layout.has_spinner:
        yield "open_tips layout", RulesError("only a spinner has tips")
    if r.matadors and not layout.has_two_ends:
        yield "matadors layout", RulesError("with matadors, doubles lie in line and do not branch")
    if r.matadors and r.scoring != "none":
        yield "matadors scoring", RulesError("with matadors, the ends do not score")
    if r.draw_freely and r.draw == "none":
        yield "draw_freely draw", RulesError("nobody draws in this game")
    if r.both_out and not r.teams:
        yield "both_out teams", RulesError("only partners can both go out")


def _points(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    if r.scoring != "none" and layout.has_centre:
        yield "scoring layout", RulesError("only the ends of a line or a spinner are counted")
    if r.scoring == "headers" and not layout.has_two_ends:
        yield "scoring layout", RulesError("a header needs a line with two ends")
    if r.capicua and not layout.has_two_ends:
        yield "capicua layout", RulesError("a capicúa needs a line with two ends")
    if r.claims and r.scoring != "fives":
        yield "claims scoring", RulesError("only fives are claimed")
    if r.block_winner == "nobody" and r.scoring == "none":
        yield "block_winner scoring", RulesError("blocked rounds would never bring the end nearer")
    if r.lowest_wins and r.scoring != "none":
        yield "scoring payout", RulesError("rewards cannot be added to penalties")
    for option in (*_REWARDS, *_FINISHES, "carry_ties"):
        if getattr(r, option) and r.lowest_wins:
            yield f"{option} payout", RulesError("rewards cannot be added to penalties")
        if getattr(r, option) and r.lands_exactly:
            yield f"{option} finish", RulesError("an exact finish takes no bonuses")


def _payout(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    if r.collect != "opponents" and r.payout != "pips":
        yield "collect payout", RulesError("the winner of this game collects no pips")
    if r.tens and r.payout == "point":
        yield "tens payout", RulesError("the winner of this game collects no pips")
    if r.tens and r.round_to > 1:
        yield "tens round_to", RulesError("tens are always rounded up")
    for option, default in (*((finish, 0) for finish in _FINISHES), ("out_point", 1)):
        if getattr(r, option) != default and r.payout != "point":
            yield f"{option} payout", RulesError("a round of this game is won for pips")
    for option in ("la_e_lo", "cruzada"):
        if getattr(r, option) and not layout.has_two_ends:
            yield f"{option} layout", RulesError("that finish needs a line with two ends")
    if r.out_point != 1 and r.scoring == "none" and (r.lands_exactly or not r.out_point):
        yield "out_point scoring", RulesError("going out would never bring the end nearer")
    if r.first_score > _most_at_once(r):
        yield "first_score payout", RulesError("a side might never score that much at once")


def _most_at_once(r: BaseRules) -> int:
    """A bound on what a round pays a side: a rival's heaviest hand, after any drawing."""
    if r.payout == "point":
        return max(1, r.out_point, *(getattr(r, finish) for finish in _FINISHES))
    weights = sorted(map(r.weight, r.tiles), reverse=True)
    pips = sum(weights[: r.hand_size] if r.draw == "none" else weights[: len(weights) // 2])
    return pips // (10 if r.tens else r.round_to if r.divided else 1)


def _match(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    if r.target and r.rounds:
        yield "target rounds", RulesError("a match has a target or a number of rounds, not both")
    if r.target and layout.has_centre:
        yield "target layout", RulesError("this game lasts a number of rounds")
    if r.target and r.lowest_wins and r.finish != "round":
        yield "finish payout", RulesError("penalties are added up when a round is over")
    if layout.has_centre and (r.rounds or 1) > r.max_pip + 1:
        why = RulesError("the set has only {doubles} doubles to start from", doubles=r.max_pip + 1)
        yield "rounds max_pip", why
    if r.lands_exactly and r.payout != "point":
        yield "finish payout", RulesError("an exact finish needs single points to be won")
    if r.lands_exactly and r.claims:
        yield "finish claims", RulesError("an exact finish is scored automatically")
    if r.resets and (r.payout != "point" or r.scoring != "none"):
        yield "resets payout scoring", RulesError("only a count of rounds won is reset")
    if r.resets and (r.target or 0) > LONGEST_RUN:
        why = RulesError("with resets, a target past {most} is out of reach", most=LONGEST_RUN)
        yield "resets target", why
