"""Which actions are legal, and the reason when one is not."""

from collections.abc import Hashable, Iterable, Sequence

from capicua.core.actions import (
    CLAIM,
    DRAW,
    MUGGINS,
    PASS,
    STOP,
    YIELD,
    Action,
    Play,
    Word,
    read_action,
)
from capicua.core.doubles import best_claims, is_forced
from capicua.core.ends import End, Ends, open_ends
from capicua.core.errors import AmbiguousActionError, IllegalActionError, NotationError, quoted
from capicua.core.layouts import LAYOUTS
from capicua.core.masks import BIT
from capicua.core.moves import CHAINING, Phase
from capicua.core.rules import Rules
from capicua.core.state import RoundState
from capicua.core.tiles import Hand, Tile

# The phases that offer a word besides draw and pass.
_WORDS = frozenset({Phase.CLAIM, Phase.CHAIN, Phase.CALL})


def legal_actions(round_: RoundState, seat: int) -> tuple[Action, ...]:
    """What `seat`, who is on turn, may do. Placements that come to the same are listed once."""
    rules, ends, hand = round_.rules, round_.ends, round_.hands[seat]
    if not ends:
        leads = tuple(map(Play, _leads(round_, hand)))
        may_yield = rules.may_yield and round_.opening.lead.earned and not round_.moves
        return (*leads, YIELD) if may_yield else leads
    usable = _usable_ends(round_, seat)
    # The usual case, two ends with different numbers, has nothing to merge.
    if len(usable) != 2 or usable[0].pip == usable[1].pip:
        usable = distinct_ends(rules, ends, usable)
    plays = rules.fit.plays(usable, hand)
    if rules.matadors:
        plays = distinct_plays(rules, ends, plays)
    if round_.phase in _WORDS:
        return _with_words(round_, plays)
    if plays and not (rules.draw_freely or rules.matadors):
        return plays
    return _with_draw(round_, plays)


def distinct_ends(rules: Rules, ends: Ends, usable: Sequence[End]) -> Sequence[End]:
    """The first of each group of `usable` ends on which a tile would come to the same thing."""
    groups: dict[Hashable, End] = {}
    for end in usable:
        groups.setdefault(end_kind(rules, ends, end), end)
    return list(groups.values())


def end_kind(rules: Rules, ends: Ends, end: End) -> Hashable:
    """Equal for two ends when nothing in the game can tell a play on one from the other."""
    if rules.scoring == "headers":
        return end.pip, end.on_double
    return end.pip, LAYOUTS[rules.layout].role(ends, end), rules.scoring != "none" and end.worth


def distinct_plays(rules: Rules, ends: Ends, plays: Iterable[Play]) -> tuple[Play, ...]:
    """The first of each group of `plays` that come to the same thing."""
    groups: dict[Hashable, Play] = {}
    for play in plays:
        groups.setdefault(play_kind(rules, ends, play), play)
    return tuple(groups.values())


def play_kind(rules: Rules, ends: Ends, play: Play) -> Hashable:
    """Equal for two plays, with their ends spelled out, that nothing in the game can tell apart."""
    end = next((end for end in ends if end.letter == play.end), None)
    # A matador that leaves the number it covers changes nothing, whichever end it is on.
    if end is None or play.outer == end.pip:
        return play.tile
    return play.tile, play.outer, end_kind(rules, ends, end)


def checked(round_: RoundState, seat: int, action: Action | Tile | str) -> Action:
    """`action` with its end spelled out, or an error that says why `seat` may not take it."""
    if isinstance(action, Play):
        return _checked_play(round_, seat, action)
    if isinstance(action, Word):
        if action not in (legal := legal_actions(round_, seat)):
            raise _word_refusal(round_, action, legal)
        return action
    if isinstance(action, str):
        return checked(round_, seat, read_action(action, round_.rules.max_pip))
    if isinstance(action, Tile):
        return _checked_play(round_, seat, Play(action))
    raise NotationError("expected an action, not {value}", value=quoted(action))


def _usable_ends(round_: RoundState, seat: int) -> Sequence[End]:
    if LAYOUTS[round_.rules.layout].has_two_ends:
        return round_.ends
    return open_ends(round_.ends, seat, own_only=round_.phase in CHAINING)


def _with_words(round_: RoundState, plays: tuple[Play, ...]) -> tuple[Action, ...]:
    if round_.phase is Phase.CLAIM:
        return CLAIM, STOP
    if round_.phase is Phase.CHAIN:
        return *plays, STOP
    return *_with_draw(round_, plays), MUGGINS


def _with_draw(round_: RoundState, plays: tuple[Play, ...]) -> tuple[Action, ...]:
    rules = round_.rules
    # Nobody is made to play a matador while there is something to draw.
    may_wait = rules.draw_freely or all(BIT[play.tile] & rules.fit.wild for play in plays)
    if may_wait and _may_draw(round_):
        return *plays, DRAW
    return plays or (PASS,)


def _leads(round_: RoundState, hand: Hand) -> Hand:
    rules, lead = round_.rules, round_.opening.lead
    return best_claims(rules, lead, hand) if is_forced(rules, lead) else hand


def _lead_refusal(rule: str, leads: Hand) -> IllegalActionError:
    tile = leads[0]
    if not tile.is_double:
        return IllegalActionError("with no double, the heaviest tile opens: lead {tile}", tile=tile)
    if rule == "highest-double":
        return IllegalActionError("the highest double must open: lead {tile}", tile=tile)
    if rule == "winner-double":
        return IllegalActionError("a double must open, such as {tile}", tile=tile)
    return IllegalActionError("the lowest double must open: lead {tile}", tile=tile)


def _may_draw(round_: RoundState) -> bool:
    if not round_.drawable or round_.phase is Phase.CHAIN_START:
        return False
    return round_.phase is not Phase.DRAWN or round_.rules.draw == "until-playable"


def _checked_play(round_: RoundState, seat: int, play: Play) -> Play:
    tile, letter, hand, ends = play.tile, play.end, round_.hands[seat], round_.ends
    if not isinstance(tile, Tile):
        raise NotationError("expected a tile, not {value}", value=quoted(tile))
    if not isinstance(letter, str) and letter is not None:
        raise NotationError("expected text, not {value}", value=quoted(letter))
    if round_.rules.claims and round_.phase is Phase.CLAIM:
        raise IllegalActionError("you have played: now claim, or stop")
    if tile not in hand:
        raise IllegalActionError("{tile} is not in your hand", tile=tile)
    if not ends:
        if tile not in (leads := _leads(round_, hand)):
            raise _lead_refusal(round_.opening.lead.rule, leads)
        if letter is not None:
            raise IllegalActionError("there are no ends yet: lead {tile} by itself", tile=tile)
        return play if play.outer is None else Play(tile)
    usable = _usable_ends(round_, seat)
    for end in usable:
        if end.letter == letter and round_.rules.fit.is_spelled_out(play, end):
            return play
    return _meant_play(round_, play, usable)


def _meant_play(round_: RoundState, play: Play, usable: Sequence[End]) -> Play:
    """A play that names its end by its number or not at all, or that leaves out the way round."""
    tile, ends, rules = play.tile, round_.ends, round_.rules
    name = None if play.end is None else play.end.upper()
    named = [end for end in ends if name in (None, end.letter, str(end.pip))]
    if not named:
        raise IllegalActionError(
            "there is no end {end}; the ends are {ends}", end=play.end, ends=_listed(ends)
        )
    matching = [end for end in named if rules.fit.allows(tile, end)]
    if not matching:
        shown = usable if play.end is None and usable else named
        raise IllegalActionError("{tile} does not match {ends}", tile=tile, ends=_listed(shown))
    places = {end.letter: end for end in matching if end in usable}
    if not places:
        raise _closed_refusal(round_, matching[0], usable)
    ways = [
        way
        for end in places.values()
        for way in rules.fit.plays((end,), (tile,))
        if play.outer in (None, rules.fit.halves(way, end)[1])
    ]
    choices = distinct_plays(rules, ends, ways)
    if not choices:
        raise IllegalActionError(
            "{tile} cannot leave {outer} open there", tile=tile, outer=quoted(play.outer)
        )
    if len(choices) == 1:
        return choices[0]
    if len({way.end for way in choices}) == 1:
        raise AmbiguousActionError(
            "{tile} can lie either way round; choose from {plays}",
            tile=tile,
            plays=", ".join(map(str, choices)),
        )
    raise AmbiguousActionError(
        "{tile} fits more than one end; choose from {plays}",
        tile=tile,
        plays=", ".join(f"{way} ({places[way.end or ''].pip})" for way in choices),
    )


def _closed_refusal(round_: RoundState, end: End, usable: Sequence[End]) -> IllegalActionError:
    if any(own.first and own.owner == round_.turn for own in usable):
        return IllegalActionError("start your own train before you play elsewhere")
    if due := [other for other in round_.ends if other.due]:
        return IllegalActionError("the double {pip}-{pip} must be covered first", pip=due[0].pip)
    if end.asleep:
        return IllegalActionError("the spinner's tips open once both of its sides are covered")
    if round_.phase in CHAINING:
        return IllegalActionError("your first turn is played on your own train")
    return IllegalActionError("that train is another player's and has no marker")


def _word_refusal(round_: RoundState, word: Word, legal: tuple[Action, ...]) -> IllegalActionError:
    if word not in (DRAW, PASS) or STOP in legal:
        choices = ", ".join(map(str, legal))
        return IllegalActionError(
            "you cannot say {word} now; choose from {choices}", word=word, choices=choices
        )
    if isinstance(play := legal[0], Play):
        if word == PASS:
            return IllegalActionError("you cannot pass: {tile} can be played", tile=play.tile)
        return IllegalActionError("you cannot draw: {tile} can be played", tile=play.tile)
    if word == PASS:
        return IllegalActionError("you cannot pass while you can draw from the boneyard")
    if round_.rules.draw == "none":
        return IllegalActionError("there is no drawing in this game: pass")
    if not round_.boneyard:
        return IllegalActionError("the boneyard is empty: pass")
    if not round_.drawable:
        return IllegalActionError("the rest of the boneyard is the reserve: pass")
    return IllegalActionError("you may draw no more this turn: pass")


def _listed(ends: Sequence[End]) -> str:
    return ", ".join(f"{end.pip} ({end.letter})" for end in ends)
