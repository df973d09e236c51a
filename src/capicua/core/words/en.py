"""English, with every section that a language may have."""

_HAND = "(?:(?:starting|opening) )?(?:hand|tiles|dominoes)"
_PASSED = "(?:(?:has |had )?passed|passes)"

WORDS: dict[str, dict[str, str | list[str]]] = {
    "numbers": {
        "0": "blank|zero",
        "1": "one",
        "2": "two",
        "3": "three",
        "4": "four",
        "5": "five",
        "6": "six",
        "7": "seven",
        "8": "eight",
        "9": "nine",
        "10": "ten",
        "11": "eleven",
        "12": "twelve",
    },
    # Numbers that only count tiles: `6-2 and no more`.
    "amounts": {"0": "no"},
    "actions": {
        "draw": "draws?|drew",
        "pass": "pass|passes|passed",
        "yield": "yield",
        "stop": "stop",
        "claim": "claim",
        "muggins": "muggins",
    },
    "small words": {
        # A move: `plays the 6-1 on the end 3, leaving the 6 open`.
        "plays": "plays?|played",
        "the": "the",
        "on": "on|onto|to|at",
        "end": "end",
        "of": "of",
        "leaving": "leaving",
        "open": "open|out|outwards?|showing",
        "with": "with",
        # Lists of tiles, of numbers, and of players.
        "and": "and",
        "filler": "and|or|on|the",
        "nothing": "none|nobody|empty",
        "and in players": "and|&",
        "against": r"vs?\.?|against",
        # Counts: `draw 3 times`, `Ben holds 4 more tiles`, `6-6 and another 3`.
        "times": "tiles?|times",
        "tiles": "tiles?|dominoe?s?|more|others?|unknown|hidden",
        "more": "another",
        "holds": "holds|has",
        # Scores: `23 for Ben`, `80 to 65`.
        "for": "for|to",
        "score to": "to",
        # Positions: `Ana to play and win`, `Train Mexican`, and a train's last word.
        "to play": "to play|to move",
        "goal": "wins?|blocks?|go(?:es)? out|dominoe?s?",
        "mexican": "mexican",
        "marked": "markers?|marked",
        # Before a round's number, and before a player's name.
        "round": "round|hand",
        "hand": "hand",
    },
    # A header that is not listed is read under its own name, as every option is.
    "headers": {"game": "game"},
    # With hyphens for spaces. A preset's own name needs no entry.
    "games": {},
    "option values": {"yes": "yes|true|on", "no": "no|false|off", "none": "none"},
    # The labels of a round's lines that name nobody. One that is not listed is read as it stands.
    "lines": {
        "points": "points|pts",
        "boneyard": "asleep",
        "hand": "my hand|my tiles",
        "start": "start(?:er|s with|ing tile)?|first tile|(?:tile )?turned[ -]up(?: tile)?",
        "ties": "(?:carried )?ties|ties carried",
        "forfeit": "forfeit",
        "time up": "time(?: is)? up",
    },
    # These capture a player's name.
    "hand labels": {
        "hand": [
            "hand (.+)",
            f"(?:the )?{_HAND} (?:of|for) (.+)",
            f"(.+?)(?:['‘`]s?| s)? {_HAND}",
            f"(.+) {_HAND}",
        ],
        "left": [
            "left (.+)",
            "left (?:of|with|for) (.+)",
            "(.+?)(?:['‘`]s? (?:tiles|dominoes)| has| had)? left",
        ],
    },
    # A spinner's or a foot's label may be followed by its double.
    "position labels": {
        "line": "(?:on )?(?:the )?(?:line|table|board|layout)|engine|centre|center",
        "turn": "turn|to play|to move",
        "leader": "leader|lead|led",
        "markers": "markers?|marked",
        "doubles": "open doubles?",
        "spinner": "spinner",
        "foot": "foot",
        "train": [
            "(?:the )?mexican train",
            "train (?P<name>.+)",
            "train of (?P<name>.+)",
            "(?P<name>.+?)(?:'s?)? train",
        ],
        "passed": [
            f"{_PASSED} (?P<name>.+)",
            f"{_PASSED} (?:by|of) (?P<name>.+)",
            f"(?P<name>.+?)(?:'s?)? {_PASSED}(?: on)?",
            f"{_PASSED}(?: on)?",
        ],
    },
    # Whole lines with no colon, as under a newspaper's diagram. A turn may be followed by its goal.
    "position sentences": {
        "turn": [
            "(?P<value>.+?) (?:to play|to move|plays)",
            "(?:it is |it's )?(?P<value>.+?)'s? turn",
        ],
        "passed": f"(?P<name>.+?) {_PASSED} on (?P<value>.+)",
    },
    # Where the player on turn stands, if not at the start of the turn.
    "stages": {
        "drawn": "drawn|has drawn",
        "first turn": "first turn",
        "chain": "chain",
        "claim": "claim",
        "call": "call",
        "again": "again",
    },
    # At the terminal's prompt, besides the actions.
    "commands": {
        "draw": "d",
        "pass": "p",
        "hint": "h",
        "table": "score",
        "help": r"\?",
        "quit": "q|exit",
    },
    "sides": {"a": "left", "b": "right"},
}
