"""From one round to the next: `core.match` and `core.opening` again."""

from capicua.search.kernel.batch.episode import Episode, Settings
from capicua.search.kernel.jit import compiled, inlined
from capicua.search.kernel.rules.game import ANY_DOUBLE, BY_NOBODY, NOBODY, Game, lowest_wins

# The values of `lead` and `later_leads`, after those by a double that `game.py` numbers.
LOT, ROTATE, WINNER, OUT, LAST_TILE = range(ANY_DOUBLE + 1, ANY_DOUBLE + 6)

GOES_ON = -1


@compiled
def is_reset(g: Game, s: Settings) -> bool:
    reset = s.resets and g.turn == NOBODY
    for side in range(g.sides):
        reset &= g.scores[side] + g.points[side] != 0
    return reset


@inlined
def score_of(g: Game, s: Settings, side: int) -> int:
    return 0 if s.resets and is_reset(g, s) else g.scores[side] + g.points[side]


@compiled
def match_winners(g: Game, s: Settings, number: int) -> int:
    """A mask of sides, once round `number` is over."""
    best = most = score_of(g, s, 0)
    leaders = 0
    for side in range(g.sides):
        score = score_of(g, s, side)
        if score < best if lowest_wins(g) else score > best:
            best, leaders = score, 0
        leaders |= (score == best) << side
        most = max(most, score)
    if g.target:
        decided = lowest_wins(g) or not leaders & leaders - 1
        return leaders if decided and most >= g.target else GOES_ON
    if number < s.rounds:
        return GOES_ON
    if lowest_wins(g):
        return leaders
    if number == 1 and g.winner != NOBODY and leaders >> g.winner & 1:
        return 1 << g.winner
    return 0 if leaders == (1 << g.sides) - 1 else leaders


@compiled
def _lightest_seat(g: Game, side: int) -> int:
    if g.sides == g.players:
        return side
    first = side if (side - g.leader) % 4 < 2 else side + 2
    return first if g.weight[first] <= g.weight[first ^ 2] else first ^ 2


@inlined
def lead_by(following: Game, rule: int, seat: int) -> None:
    """`seat` leads, or with a rule of doubles is asked first. The deal draws a lot for NOBODY."""
    following.by_double = rule <= ANY_DOUBLE
    following.lead_rule = rule if following.by_double else 0
    following.first_asked = following.leader = seat


@compiled
def carry_over(g: Game, s: Settings, e: Episode, following: Game) -> None:
    """Give the round that follows `g` its scores, its ties and its lead."""
    for side in range(g.sides):
        following.scores[side] = score_of(g, s, side)
    following.ties = g.ties + 1 if s.carry_ties and g.winner == NOBODY else 0

    rule, seat = s.later_leads, g.last_player if g.sides < g.players else g.winner
    blocked = g.passes >= g.holding
    if blocked and rule == LAST_TILE:
        seat = g.last_player
    elif blocked:
        seat = NOBODY if rule == OUT or g.winner == NOBODY else _lightest_seat(g, g.winner)

    if rule == ROTATE:
        seat = (g.leader + 1) % g.players
    elif rule == LOT or rule < ANY_DOUBLE:
        seat = NOBODY
    elif seat != NOBODY and not is_reset(g, s):
        e.earned = rule != ANY_DOUBLE
    elif s.tie_passes_lead and g.winner == NOBODY and g.block_winner != BY_NOBODY:
        rule, seat = WINNER, NOBODY
        for side in range(g.sides):
            rival = _lightest_seat(g, side)
            if side != g.side[g.leader] and (seat == NOBODY or g.weight[rival] < g.weight[seat]):
                seat = rival
    else:
        rule, seat = s.lead, NOBODY
    lead_by(following, rule, (e.number - 1) % g.players if rule < ANY_DOUBLE else seat)
    following.may_yield = s.may_yield and e.earned
