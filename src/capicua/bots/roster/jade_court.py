"""The creatures of a palace garden."""

from capicua.bots import styles
from capicua.bots.roster.ladder import Ladder, Opponent
from capicua.i18n import N_, NP_

WORLD = "jade-court"

YUTU = Opponent(
    id="yutu",
    world=WORLD,
    rung=1,
    name=NP_("opponent", "Yutu"),
    creature=NP_("creature", "Moon rabbit"),
    style=styles.HOARDER,
    talk={
        "greeting": (N_("I came down from the moon for this!"),),
        "you_passed": (N_("Have a mooncake while you think."), N_("Oh! Sorry! Was that me?")),
        "it_passed": (N_("It’s only a phase."), N_("My head was on the moon.")),
        "won_round": (N_("I’m over the moon!"), N_("Look, I’m glowing!")),
        "lost_round": (N_("Doubles are so pretty, though."), N_("I wane, and then I wax.")),
        "won_match": (N_("Look up tonight. I’ll be waving."),),
        "lost_match": (N_("I’ll leave the moon on for you."),),
    },
)

BAOZI = Opponent(
    id="baozi",
    world=WORLD,
    rung=2,
    name=NP_("opponent", "Baozi"),
    creature=NP_("creature", "Panda"),
    style=styles.SHEDDER,
    pull=9,
    talk={
        "greeting": (N_("You’re just in time. I’m between lunches."),),
        "you_passed": (N_("Did I sit on something?"), N_("Good, a snack break.")),
        "it_passed": (N_("My paws are full."), N_("Let me chew on that.")),
        "won_round": (
            N_("Biggest bite first. Never fails."),
            N_("Black, white and spotted. We’re family."),
        ),
        "lost_round": (
            N_("I haven’t been crying. They’re always like this."),
            N_("I’ll roll with it."),
        ),
        "won_match": (N_("This calls for a banquet. So did Monday."),),
        "lost_match": (N_("You get the last dumpling. Half of it."),),
    },
)

TAOZI = Opponent(
    id="taozi",
    world=WORLD,
    rung=3,
    name=NP_("opponent", "Taozi"),
    creature=NP_("creature", "Golden monkey"),
    style=styles.NIBBLER,
    pull=3,
    talk={
        "greeting": (N_("What peaches? I know of no peaches."),),
        "you_passed": (N_("Can’t reach? Grow a tail."), N_("Hee hee. I mean, what a pity.")),
        "it_passed": (N_("Who moved my branch?"), N_("Just hanging around.")),
        "won_round": (N_("Ripe, and mine."), N_("It fell into my hand. Honest.")),
        "lost_round": (N_("Hey, I was going to steal that!"), N_("All stone and no peach.")),
        "won_match": (N_("Must dash. The gardener is coming."),),
        "lost_match": (N_("Have a peach. Don’t ask whose."),),
    },
)

LADY_YUN = Opponent(
    id="lady-yun",
    world=WORLD,
    rung=4,
    name=NP_("opponent", "Lady Yun"),
    creature=NP_("creature", "Crane"),
    style=styles.LOYALIST,
    pull=0.7,
    talk={
        "greeting": (N_("I shall use one leg, to make it fair."),),
        "you_passed": (N_("Still water. No fish."), N_("Stillness suits you.")),
        "it_passed": (N_("I am merely changing legs."), N_("Mist on the lake. I wait.")),
        "won_round": (N_("Not a ripple."), N_("One step, in the right place.")),
        "lost_round": (N_("I wobbled. Tell no one."), N_("A fine brushstroke.")),
        "won_match": (N_("The tea is still warm. Stay for another."),),
        "lost_match": (N_("For you, I put down the other foot."),),
    },
)

QINGLONG = Opponent(
    id="qinglong",
    world=WORLD,
    rung=5,
    name=NP_("opponent", "Qinglong"),
    creature=NP_("creature", "Dragon"),
    style=styles.THINKER,
    talk={
        "greeting": (N_("The spring rain can wait. Let us play."),),
        "you_passed": (N_("A short drought. I do those too."), N_("Even rivers meet a mountain.")),
        "it_passed": (
            N_("I seem to have tied myself in a knot."),
            N_("Hm. That was thunder, not a grumble."),
        ),
        "won_round": (N_("All rivers reach my sea."), N_("As forecast.")),
        "lost_round": (
            N_("My whiskers did not see that coming."),
            N_("The first surprise in three dynasties."),
        ),
        "won_match": (N_("Keep swimming, little carp. I was one once."),),
        "lost_match": (N_("The carp has leapt the gate. Welcome, dragon."),),
    },
)

LADDER = Ladder(
    WORLD, NP_("ladder", "Garden"), "bergen", 15, (YUTU, BAOZI, TAOZI, LADY_YUN, QINGLONG)
)
