"""What speaks for drawing although a tile fits, and for laying one instead."""

from dataclasses import replace

from capicua.core.actions import Play
from capicua.core.view import View
from capicua.search.explain import phrases as say
from capicua.search.explain.after_play import AfterPlay
from capicua.search.explain.facts import facts_after

# The key of a sentence, and its values.
Said = tuple[str, dict[str, object]]

# These hold against a draw as they do against another play.
_GAINS = (say.WINS, say.ON_THE_BOARD, say.SCORES, say.HEAVY_LATE)


def for_drawing(view: View, plays: list[Play]) -> Said:
    """Rather than any of `plays`, which are all that are legal."""
    rules, unseen = view.rules, view.unseen
    after = [AfterPlay(view, play) for play in plays]
    if not all(each.hand for each in after):
        return say.WORD_DID_BEST, {}
    finds = rules.fit.plays(view.open_ends, unseen)
    if finds and all(each.matadors([each.tile]) for each in after):
        return say.DRAWS_TO_KEEP, {"kept": str(plays[0].tile)}
    if rules.scoring != "none" and all(each.points <= 0 for each in after):
        sizes = tuple(size + (seat == view.seat) for seat, size in enumerate(view.hand_sizes))
        drawn = replace(view, hand_sizes=sizes)
        if scoring := {play.tile for play in finds if AfterPlay(drawn, play).points > 0}:
            return say.DRAWS_TO_SCORE, {"count": len(scoring), "unseen": len(unseen)}
    if fitting := {play.tile for play in finds}:
        return say.DRAWS_FOR_CHOICE, {"count": len(fitting), "unseen": len(unseen)}
    return say.WORD_DID_BEST, {}


def for_playing(view: View, play: Play) -> Said:
    facts = {fact.key: fact.values for fact in facts_after(view, play).values()}
    key = next((key for key in _GAINS if key in facts), say.RATHER_THAN_DRAW)
    return key, {"tile": str(play.tile), **facts.get(key, {})}
