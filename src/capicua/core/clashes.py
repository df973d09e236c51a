"""Options that cannot work together, and why."""

from collections.abc import Iterator

from capicua.core.errors import RulesError
from capicua.core.layouts import Layout, layout_of
from capicua.core.options import BaseRules

# Each further point doubles the expected length of a six-love match.
LONGEST_RUN = 10

# The options at fault, and the reason.
Clash = tuple[str, RulesError]


def refuse_clashes(rules: BaseRules) -> None:
    for check in (_table, _lead, _turn, _points, _match):
        for options, reason in check(rules, layout_of(rules)):
            settings = ", ".join(f"{name}={getattr(rules, name)}" for name in options.split())
            raise RulesError(
                "these options clash: {settings}: {why}", settings=settings, why=reason
            )


def _table(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    tiles = len(r.tiles) - layout.has_centre
    dealt = r.players * r.hand_size
    if r.teams and r.players != 4:
        yield "teams players", RulesError("pairs take four players")
    if r.teams and layout.has_centre:
        yield "teams layout", RulesError("trains and feet are played without partners")
    if r.players > 4 and not layout.has_centre:
        yield "players layout", RulesError("a line or a spinner seats two to four")
    if dealt > tiles:
        why = RulesError("the deal takes {dealt} tiles of {tiles}", dealt=dealt, tiles=tiles)
        yield "players hand_size max_pip", why
    if r.reserve and r.draw == "none":
        yield "reserve draw", RulesError("a reserve needs a boneyard to draw from")
    if dealt + r.reserve > tiles:
        why = RulesError("the deal leaves only {left} tiles", left=tiles - dealt)
        yield "reserve players hand_size max_pip", why
    if r.drop_blank and layout.has_centre:
        yield "drop_blank layout", RulesError("0-0 is the last round's centre")
    if r.redeal == "five-doubles" and r.hand_size * (r.max_pip + 1) > 3 * tiles:
        yield "redeal hand_size", RulesError("hands this large would be redealt over and over")


def _lead(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    for option in ("lead", "later_leads"):
        if layout.has_centre and getattr(r, option) == "highest-double":
            yield f"{option} layout", RulesError("the round starts from a centre, not a lead")
    if r.may_yield and not r.teams:
        yield "may_yield teams", RulesError("the lead is yielded to a partner")


def _turn(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    for option in ("chain", "must_cover"):
        if getattr(r, option) and not layout.has_trains:
            yield f"{option} layout", RulesError("that is a rule of train games")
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
    if r.collect != "opponents" and r.payout != "pips":
        yield "collect payout", RulesError("the winner of this game collects no pips")
    if r.block_winner == "nobody" and r.scoring == "none":
        yield "block_winner scoring", RulesError("blocked rounds would never bring the end nearer")
    if r.lowest_wins and r.scoring != "none":
        yield "scoring payout", RulesError("rewards cannot be added to penalties")
    for option in ("pase_corrido", "capicua", "chuchazo", "prizes"):
        if getattr(r, option) and r.lowest_wins:
            yield f"{option} payout", RulesError("rewards cannot be added to penalties")
        if getattr(r, option) and r.finish == "exact":
            yield f"{option} finish", RulesError("an exact finish takes no bonuses")


def _match(r: BaseRules, layout: Layout) -> Iterator[Clash]:
    if r.target and r.rounds:
        yield "target rounds", RulesError("a match has a target or a number of rounds, not both")
    if r.target and layout.has_centre:
        yield "target layout", RulesError("this game lasts a number of rounds")
    if r.target and r.lowest_wins:
        yield "target payout", RulesError("this game lasts a number of rounds")
    if layout.has_centre and (r.rounds or 1) > r.max_pip + 1:
        why = RulesError("the set has only {doubles} doubles to start from", doubles=r.max_pip + 1)
        yield "rounds max_pip", why
    if r.finish == "exact" and r.payout != "point":
        yield "finish payout", RulesError("an exact finish needs single points to be won")
    if r.finish == "exact" and r.claims:
        yield "finish claims", RulesError("an exact finish is scored automatically")
    if r.resets and (r.payout != "point" or r.scoring != "none"):
        yield "resets payout scoring", RulesError("only a count of rounds won is reset")
    if r.resets and (r.target or 0) > LONGEST_RUN:
        why = RulesError("with resets, a target past {most} is out of reach", most=LONGEST_RUN)
        yield "resets target", why
