"""Each option of the rules as the new-game form words it."""

from dataclasses import dataclass, field

from capicua.i18n import N_

ON, OFF = "on", "off"
_YES_OR_NO = (OFF, ON)


@dataclass(frozen=True)
class Control:
    """A list of `choices`, a `switch` between its values for off and on, or else a number."""

    label: str
    hint: str = ""
    choices: dict[str, str] = field(default_factory=dict)
    switch: tuple[str, str] | None = None


def _switch(label: str, hint: str, values: tuple[str, str] = _YES_OR_NO) -> Control:
    return Control(label, hint, switch=values)


_BY_DOUBLE = {
    "highest-double": N_("The highest double"),
    "lowest-double": N_("The lowest double"),
    "double-one": N_("1-1, or the next double up"),
}

_TABLE = {
    "players": Control(N_("Players")),
    "target": Control(N_("Points to win")),
    "rounds": Control(N_("Rounds")),
    "max_pip": Control(N_("Set")),
}
_DEAL = {
    "hand_size": Control(N_("Tiles in a hand")),
    "redeal": Control(
        N_("Deal again when"),
        choices={
            "never": N_("Never: play what you get"),
            "no-double": N_("Nobody has a double"),
            "four-doubles": N_("A hand has four doubles"),
            "five-doubles": N_("A hand has five doubles"),
            "five-doubles-or-suit": N_("Five doubles, or six of a number"),
        },
    ),
}
_LEAD = {
    "centre_from": Control(
        N_("The centre double"),
        choices={
            "set-aside": N_("Is taken out before the deal"),
            "hand": N_("Is dealt: draw until it appears"),
            "highest": N_("Is the highest that anyone holds"),
        },
    ),
    "lead": Control(N_("Who leads first"), choices=_BY_DOUBLE | {"lot": N_("Drawn by lot")}),
    "later_leads": Control(
        N_("Who leads later rounds"),
        choices=_BY_DOUBLE
        | {
            "rotate": N_("Each player in turn"),
            "winner": N_("The last round’s winner"),
            "winner-double": N_("The winner, with a double"),
            "out": N_("Whoever went out"),
            "last-tile": N_("Whoever laid the last tile"),
            "lot": N_("Drawn by lot"),
        },
    ),
    "no_double": _switch(
        N_("No double? The heaviest tile leads"),
        N_("For when a double should lead and nobody has one."),
        ("any", "heaviest"),
    ),
    "sporting": _switch(
        N_("Sporting lead"), N_("The holder of the leading double may start with any tile.")
    ),
    "turned_up": _switch(
        N_("Turn up the first tile"), N_("A tile that nobody was dealt starts the line.")
    ),
}
_TURN = {
    "draw": Control(
        N_("When nothing fits"),
        choices={
            "none": N_("Pass, with no drawing"),
            "one": N_("Draw one tile"),
            "until-playable": N_("Draw until a tile fits"),
        },
    ),
    "draw_freely": _switch(N_("Draw even if you can play"), N_("You still may not pass.")),
    "reserve": Control(N_("Tiles never drawn"), N_("Many tables leave two.")),
    "open_tips": _switch(
        N_("Play off the spinner at once"), N_("Its tips need not wait for both of its sides.")
    ),
    "chain": _switch(N_("Chain opening"), N_("On your first turn, lay as long a run as you can.")),
    "must_cover": _switch(
        N_("Cover your own double"), N_("The extra tile after a double must go on that double.")
    ),
    "own_train_first": _switch(
        N_("Your own train first"), N_("Until it is started, you cannot play anywhere else.")
    ),
    "centre_arms": _switch(
        N_("Six on the centre"), N_("The first double takes six tiles, not four."), ("4", "6")
    ),
}
_POINTS = {
    "claims": _switch(
        N_("Claim your points"),
        N_("If you miss a score, an opponent may call “muggins” and take it."),
    ),
    "first_score": Control(N_("Points to get on the board"), N_("A smaller first score is lost.")),
    "tips_count": _switch(
        N_("The spinner’s tips count"), N_("Each stays in the count until it is covered.")
    ),
    "pase_corrido": Control(N_("Bonus for pase corrido"), N_("Everyone else passes.")),
    "opening_pass": Control(
        N_("Bonus for a pass on the lead"), N_("Often 25. Twice that if no double was led.")
    ),
}
_ROUND = {
    "payout": Control(
        N_("Who writes down the pips"),
        choices={
            "pips": N_("The winner: the highest total wins"),
            "losers": N_("The losers: the lowest total wins"),
            "penalty": N_("Everyone: the lowest total wins"),
        },
    ),
    "collect": Control(
        N_("The winner scores"),
        choices={
            "opponents": N_("The opponents’ pips"),
            "difference": N_("The opponents’ pips, less their own"),
            "all": N_("The pips in every hand"),
        },
    ),
    "round_each": _switch(
        N_("Round each hand by itself"), N_("Round first and add after, not the other way.")
    ),
    "tens": _switch(N_("Count in tens"), N_("Pips are divided by ten, rounding up: 31 scores 4.")),
    "block_winner": Control(
        N_("In pairs, a block is won by"),
        choices={"side": N_("The lighter pair"), "player": N_("The lightest player")},
    ),
    "tied_block": Control(
        N_("A tied block goes to"),
        choices={
            "nobody": N_("Nobody"),
            "leader": N_("The side that led"),
            "lightest-tile": N_("The lightest single tile"),
        },
    ),
    "carry_ties": _switch(N_("Ties carry over"), N_("Each tie in a row adds 1 to the next win.")),
    "out_point": _switch(
        N_("A point for going out"), N_("On top of what the last tile scores."), ("0", "1")
    ),
    "carroca": Control(N_("Carroça is worth"), N_("Going out on a double.")),
    "la_e_lo": Control(N_("Lá-e-lô is worth"), N_("Your last tile fits both ends.")),
    "cruzada": Control(N_("Cruzada is worth"), N_("Going out on a double that fits both ends.")),
    "capicua": Control(N_("Bonus for capicúa"), N_("Your last tile fits both ends.")),
    "chuchazo": Control(N_("Bonus for chuchazo"), N_("Going out on 0-0.")),
    "prizes": _switch(N_("Round prizes"), N_("For going out in one of the first four rounds.")),
    "double_blank": Control(N_("Penalty for 0-0"), N_("If you are caught with it. Often 50.")),
    "lone_blank": Control(N_("A lone 0-0 counts"), N_("Often 25, or 10.")),
    "lone_in": Control(
        N_("0-0 is lone when it is"),
        choices={"hand": N_("Your only tile"), "suit": N_("Your only blank")},
    ),
}
_MATCH = {
    "finish": Control(
        N_("Reaching the target"),
        choices={
            "round": N_("Wins once the round is over"),
            "at-once": N_("Wins at once"),
            "exact": N_("Exactly: too many scores nothing"),
            "bounce": N_("Exactly: too many bounces you back"),
        },
    ),
    "resets": _switch(N_("Six-love"), N_("Scores go back to 0 once every side has won a round.")),
}

# The folded options come under the headings of the rules card.
SECTIONS = {
    N_("The deal"): _DEAL,
    N_("The lead"): _LEAD,
    N_("A turn"): _TURN,
    N_("Points in play"): _POINTS,
    N_("End of a round"): _ROUND,
    N_("To win"): _MATCH,
}
CONTROLS = _TABLE | {name: each for part in SECTIONS.values() for name, each in part.items()}

# In place of "target", where points are penalties.
LOSING_TOTAL = Control(N_("Play until someone has"))
