"""The creatures of ancient Rome."""

from capicua.bots import styles
from capicua.bots.roster.ladder import Ladder, Opponent
from capicua.i18n import N_, NP_

WORLD = "colosseum"

MINIMUS = Opponent(
    id="minimus",
    world=WORLD,
    rung=1,
    name=NP_("opponent", "Minimus"),
    creature=NP_("creature", "Dormouse"),
    style=styles.NIBBLER,
    talk={
        "greeting": (N_("Hail! Is it morning? Is it spring?"),),
        "you_passed": (N_("Tremble before Minimus!"), N_("Good idea. Let’s both rest.")),
        "it_passed": (N_("My helmet slipped."), N_("Wake me when something fits.")),
        "won_round": (N_("I came, I saw, I nibbled."), N_("Am I dreaming? I usually am.")),
        "lost_round": (N_("I came, I saw, I dozed off."), N_("What comes after V?")),
        "won_match": (N_("Build me an arch! A small one."),),
        "lost_match": (N_("Thumbs up for you. Good night."),),
    },
)

GARRULA = Opponent(
    id="garrula",
    world=WORLD,
    rung=2,
    name=NP_("opponent", "Garrula"),
    creature=NP_("creature", "Temple goose"),
    style=styles.MATCHER,
    pull=4,
    talk={
        "greeting": (N_("My family saved Rome. Honk, honk."),),
        "you_passed": (
            N_("Halt! Halt! None shall play!"),
            N_("Stuck, stuck! I’m telling everyone."),
        ),
        "it_passed": (N_("Alarm! Alarm!"), N_("Speechless. Me. Speechless.")),
        "won_round": (N_("So nice, I’ll say it twice. So nice."), N_("Hear ye, hear ye: me, me!")),
        "lost_round": (N_("The Senate will hear of this. Twice."), N_("Well, well. Well, well.")),
        "won_match": (N_("Rome is saved again! Again!"),),
        "lost_match": (N_("Bravo, bravo. I’ll wake the whole city."),),
    },
)

AURELIUS = Opponent(
    id="aurelius",
    world=WORLD,
    rung=3,
    name=NP_("opponent", "Aurelius"),
    creature=NP_("creature", "Lion"),
    style=styles.GRABBER,
    pull=12,
    talk={
        "greeting": (N_("They all came to see me. You may wave too."),),
        "you_passed": (N_("Stage fright? It’s the mane."), N_("Cat got your tile?")),
        "it_passed": (N_("A thorn in my paw. One moment."), N_("I am letting the crowd miss me.")),
        "won_round": (
            N_("The lion’s share, naturally."),
            N_("Listen to them roar. I taught them."),
        ),
        "lost_round": (
            N_("That stung my pride. All twelve of us."),
            N_("Why are they cheering over there?"),
        ),
        "won_match": (N_("Carve my good side. Either one."),),
        "lost_match": (N_("The laurels are yours. They flatten my mane."),),
    },
)

LUPA = Opponent(
    id="lupa",
    world=WORLD,
    rung=4,
    name=NP_("opponent", "Lupa"),
    creature=NP_("creature", "She-wolf"),
    style=styles.GUARD,
    talk={
        "greeting": (N_("I raised twins. Nothing gets past me."),),
        "you_passed": (N_("Not in my den, cub."), N_("I said no to Romulus, too.")),
        "it_passed": (N_("I am only sniffing the air."), N_("Clever cub.")),
        "won_round": (
            N_("Brick by brick. That’s how we built it."),
            N_("Wall first, supper after."),
        ),
        "lost_round": (N_("Who left the gate open?"), N_("Ah, you have teeth. Good.")),
        "won_match": (N_("Rome took more than a day. So will you."),),
        "lost_match": (N_("Go and found a city. Wear something warm."),),
    },
)

NOCTUA = Opponent(
    id="noctua",
    world=WORLD,
    rung=5,
    name=NP_("opponent", "Noctua"),
    creature=NP_("creature", "Minerva’s owl"),
    style=styles.THINKER,
    talk={
        "greeting": (N_("Minerva asks me when she is unsure. Begin."),),
        "you_passed": (N_("Most instructive. Thank you."), N_("Which was to be demonstrated.")),
        "it_passed": (N_("I know only that I have nothing."), N_("An interesting objection.")),
        "won_round": (N_("The tile is cast."), N_("I gave it some thought. All night.")),
        "lost_round": (
            N_("You made my head turn. Right round."),
            N_("To err is human. How embarrassing."),
        ),
        "won_match": (N_("A fine lesson. Same time tomorrow?"),),
        "lost_match": (N_("I have nothing left to teach. Rome is yours."),),
    },
)

LADDER = Ladder(
    WORLD, NP_("ladder", "Arena"), "all-fives", 150, (MINIMUS, GARRULA, AURELIUS, LUPA, NOCTUA)
)
