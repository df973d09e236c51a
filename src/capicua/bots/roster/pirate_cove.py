"""The crew of a galleon, and what lives under it."""

from capicua.bots import styles
from capicua.bots.roster.ladder import Ladder, Opponent
from capicua.i18n import N_, NP_

WORLD = "pirate-cove"

BISCUIT = Opponent(
    id="biscuit",
    world=WORLD,
    rung=1,
    name=NP_("opponent", "Biscuit"),
    creature=NP_("creature", "Ship’s rat"),
    style=styles.HOARDER,
    talk={
        "greeting": (N_("Psst. If the cook asks, I’m not here."),),
        "you_passed": (N_("Not a crumb left for you!"), N_("Arr! Did I say it right?")),
        "it_passed": (N_("Is it a trap? It smells like a trap."), N_("Rats.")),
        "won_round": (N_("Double rations!"), N_("They’ll make me captain for this.")),
        "lost_round": (
            N_("I was keeping those for later."),
            N_("Are we sinking? I like to know early."),
        ),
        "won_match": (N_("Who’s the big cheese now?"),),
        "lost_match": (N_("Here’s your prize. I only bit it once."),),
    },
)

BOSUN_BARNACLE = Opponent(
    id="bosun-barnacle",
    world=WORLD,
    rung=2,
    name=NP_("opponent", "Bosun Barnacle"),
    creature=NP_("creature", "Walrus"),
    style=styles.SHEDDER,
    pull=12,
    talk={
        "greeting": (N_("All hands on deck! I only have flippers."),),
        "you_passed": (N_("Run aground, have we?"), N_("No wind in your sails, matey.")),
        "it_passed": (N_("Blast. Dropped the anchor on my foot."), N_("Becalmed, by my whiskers.")),
        "won_round": (N_("Ballast overboard, and away we go!"), N_("Shipshape!")),
        "lost_round": (N_("Tusk, tusk."), N_("Fetch a bucket. We’re leaking points.")),
        "won_match": (N_("Good try, sailor. Now mop the deck."),),
        "lost_match": (N_("Three cheers! I’ll mop the deck myself."),),
    },
)

CAPTAIN_FINN = Opponent(
    id="captain-finn",
    world=WORLD,
    rung=3,
    name=NP_("opponent", "Captain Finn"),
    creature=NP_("creature", "Shark"),
    style=styles.BLOCKER,
    pull=17,
    talk={
        "greeting": (N_("Come aboard. This is my friendly smile."),),
        "you_passed": (N_("I smell a missing number."), N_("The harbour’s closed, matey.")),
        "it_passed": (N_("I hate to stop swimming."), N_("Who put a net there?")),
        "won_round": (N_("Snap."), N_("Round and round, and then lunch.")),
        "lost_round": (N_("Lost a tooth. I have spares."), N_("The little fish bites!")),
        "won_match": (N_("No plank for you. I enjoyed that."),),
        "lost_match": (N_("Well sailed. Now see the parrot. He runs the ship."),),
    },
)

DOUBLOON = Opponent(
    id="doubloon",
    world=WORLD,
    rung=4,
    name=NP_("opponent", "Doubloon"),
    creature=NP_("creature", "Parrot"),
    style=styles.GRABBER,
    talk={
        "greeting": (N_("Pieces of eight! Or five. Or three. I’m not fussy."),),
        "you_passed": (
            N_("“Oh no.” Awk! That’s you, that is."),
            N_("Empty pockets! Empty pockets!"),
        ),
        "it_passed": (N_("Awk. I can’t repeat what I’m thinking."), N_("Polly wants a tile.")),
        "won_round": (N_("Shiny! Mine! Shiny!"), N_("Who’s a clever bird?")),
        "lost_round": (N_("Robbed! And by an amateur!"), N_("Sick as a parrot.")),
        "won_match": (N_("I won! I won! You’ll be hearing that a lot."),),
        "lost_match": (N_("“Well played.” There, a new phrase."),),
    },
)

KRAKEN = Opponent(
    id="kraken",
    world=WORLD,
    rung=5,
    name=NP_("opponent", "Kraken"),
    creature=NP_("creature", "Sea monster"),
    style=styles.THINKER,
    talk={
        "greeting": (N_("Eight arms, and nothing up my sleeves."),),
        "you_passed": (N_("Just a little hug."), N_("Out of your depth?")),
        "it_passed": (N_("Eight arms, and not one useful tile."), N_("Pardon the ink.")),
        "won_round": (N_("I thought deeply. It’s where I live."), N_("Another for the sea bed.")),
        "lost_round": (N_("So that is a sinking feeling."), N_("Applause. It takes me a while.")),
        "won_match": (N_("Do come back. Ships never stay."),),
        "lost_match": (N_("You win all three of my hearts, and the cove."),),
    },
)

LADDER = Ladder(
    WORLD,
    NP_("ladder", "Cove"),
    "fives-and-threes",
    61,
    (BISCUIT, BOSUN_BARNACLE, CAPTAIN_FINN, DOUBLOON, KRAKEN),
)
