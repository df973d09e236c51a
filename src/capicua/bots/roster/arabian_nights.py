"""The creatures of a desert palace."""

from capicua.bots import styles
from capicua.bots.roster.ladder import Ladder, Opponent
from capicua.i18n import N_, NP_

WORLD = "arabian-nights"

SIMSIM = Opponent(
    id="simsim",
    world=WORLD,
    rung=1,
    name=NP_("opponent", "Simsim"),
    creature=NP_("creature", "Fennec fox"),
    style=styles.HOARDER,
    talk={
        "greeting": (N_("I heard you coming. Since Tuesday."),),
        "you_passed": (N_("Try saying “open sesame”."), N_("Was that a sigh? I hear everything.")),
        "it_passed": (N_("Time to dig!"), N_("I buried the right one somewhere.")),
        "won_round": (N_("My ears are tingling!"), N_("Into the burrow with it.")),
        "lost_round": (
            N_("But doubles are treasure. Aren’t they?"),
            N_("Sand in my eyes, that’s all."),
        ),
        "won_match": (N_("Forty thieves couldn’t take this from me!"),),
        "lost_match": (N_("Tell me how you did it. I’m all ears."),),
    },
)

JAMIL = Opponent(
    id="jamil",
    world=WORLD,
    rung=2,
    name=NP_("opponent", "Jamil"),
    creature=NP_("creature", "Camel"),
    style=styles.SHEDDER,
    talk={
        "greeting": (N_("Forty days on the road. Let me put this down."),),
        "you_passed": (
            N_("A dry stretch. They happen."),
            N_("Now you know what luggage feels like."),
        ),
        "it_passed": (N_("I was sure that was an oasis."), N_("Go on, pile it up. Everyone does.")),
        "won_round": (N_("Travel light, arrive first."), N_("Ah. My back thanks you.")),
        "lost_round": (N_("That was the last straw."), N_("I’m not sulking. This is my face.")),
        "won_match": (N_("I could go a week on this."),),
        "lost_match": (N_("Climb on. Winners ride."),),
    },
)

LAYLA = Opponent(
    id="layla",
    world=WORLD,
    rung=3,
    name=NP_("opponent", "Layla"),
    creature=NP_("creature", "Palace cat"),
    style=styles.LOYALIST,
    talk={
        "greeting": (N_("Sit. I know one story, and it is very long."),),
        "you_passed": (
            N_("Lost the thread? I’m sitting on it."),
            N_("And then… nothing happened."),
        ),
        "it_passed": (N_("A pause, for suspense."), N_("That is not how the story goes.")),
        "won_round": (N_("To be continued. Purr."), N_("My favourite chapter.")),
        "lost_round": (
            N_("I knocked that one off the table on purpose."),
            N_("I have a thousand more nights."),
        ),
        "won_match": (N_("Dawn already? Come back for the ending."),),
        "lost_match": (N_("You may be in my story. And scratch my ear."),),
    },
)

RUKH = Opponent(
    id="rukh",
    world=WORLD,
    rung=4,
    name=NP_("opponent", "Rukh"),
    creature=NP_("creature", "Roc"),
    style=styles.BLOCKER,
    pull=8,
    talk={
        "greeting": (N_("That is not an eclipse. That is me. Hello."),),
        "you_passed": (N_("Is my wing in the way?"), N_("Sinbad made that very face.")),
        "it_passed": (N_("No room to land."), N_("I shall circle.")),
        "won_round": (N_("Lighter than an elephant."), N_("One sees a lot from up here.")),
        "lost_round": (
            N_("You have ruffled a very large feather."),
            N_("So small, and so much trouble."),
        ),
        "won_match": (N_("Off to the nest with it. Need a lift?"),),
        "lost_match": (N_("I bow. Stand well back."),),
    },
)

AZRAQ = Opponent(
    id="azraq",
    world=WORLD,
    rung=5,
    name=NP_("opponent", "Azraq"),
    creature=NP_("creature", "Genie"),
    style=styles.THINKER,
    talk={
        "greeting": (N_("Three wishes. Winning is not one of them."),),
        "you_passed": (N_("Wishing for a tile? Be specific."), N_("Snug, isn’t it? Try a lamp.")),
        "it_passed": (N_("Bottled up again."), N_("If only I knew a genie.")),
        "won_round": (N_("No magic. Just centuries with nothing to do."), N_("Poof.")),
        "lost_round": (N_("Ah, there’s the rub."), N_("I imagined many endings. Not that one.")),
        "won_match": (N_("Rub the lamp when you want another."),),
        "lost_match": (N_("And you never used a wish. The palace is yours."),),
    },
)

LADDER = Ladder(WORLD, NP_("ladder", "Desert"), "draw", 101, (SIMSIM, JAMIL, LAYLA, RUKH, AZRAQ))
