"""The creatures of a Caribbean harbour."""

from capicua.bots import styles
from capicua.bots.roster.ladder import Ladder, Opponent
from capicua.i18n import N_, NP_

WORLD = "classic"

KIKO = Opponent(
    id="kiko",
    world=WORLD,
    rung=1,
    name=NP_("opponent", "Kiko"),
    creature=NP_("creature", "Coquí frog"),
    style=styles.NIBBLER,
    talk={
        "greeting": (N_("Co-KEE! That means hello. And everything else."),),
        "you_passed": (N_("I did that? I did that!"), N_("Nothing fits? Try singing. It helps.")),
        "it_passed": (N_("Nowhere to hop."), N_("Co… kee?")),
        "won_round": (N_("Small frog, big round!"), N_("Wait till the pond hears about this.")),
        "lost_round": (
            N_("Oh, the big ones count against me?"),
            N_("I’ll bounce back. It’s what I do."),
        ),
        "won_match": (N_("I’ll sing about this all night. Sorry."),),
        "lost_match": (N_("You won! I’ll sing about it anyway."),),
    },
)

PERLA = Opponent(
    id="perla",
    world=WORLD,
    rung=2,
    name=NP_("opponent", "Perla"),
    creature=NP_("creature", "Hermit crab"),
    style=styles.HOARDER,
    talk={
        "greeting": (N_("Come in, come in. Mind my collection."),),
        "you_passed": (N_("Feeling the pinch?"), N_("Nothing fits? I know the feeling. Shells.")),
        "it_passed": (N_("I’ll just step inside for a moment."), N_("I meant to go sideways.")),
        "won_round": (
            N_("And they told me to throw things out."),
            N_("That’s going on the shelf."),
        ),
        "lost_round": (N_("But I was saving those!"), N_("I may need a bigger shell.")),
        "won_match": (N_("A win! I shall keep it for ever."),),
        "lost_match": (N_("Take it. I had no room for it anyway."),),
    },
)

DON_PANCHO = Opponent(
    id="don-pancho",
    world=WORLD,
    rung=3,
    name=NP_("opponent", "Don Pancho"),
    creature=NP_("creature", "Pelican"),
    style=styles.SHEDDER,
    pull=2,
    talk={
        "greeting": (N_("Pull up a crate. The big fish go first."),),
        "you_passed": (N_("Not biting today?"), N_("Empty net, my friend.")),
        "it_passed": (
            N_("I dived, and came up with water."),
            N_("All this beak and nothing to say."),
        ),
        "won_round": (N_("Down in one gulp."), N_("Catch of the day!")),
        "lost_round": (
            N_("You should have seen the one that got away."),
            N_("Hard to swallow, even for me."),
        ),
        "won_match": (N_("Shall I send you the bill? I have a big one."),),
        "lost_match": (N_("Well fished. Supper is on me."),),
    },
)

DONA_INES = Opponent(
    id="dona-ines",
    world=WORLD,
    rung=4,
    name=NP_("opponent", "Doña Inés"),
    creature=NP_("creature", "Iguana"),
    style=styles.BLOCKER,
    pull=4,
    talk={
        "greeting": (N_("Sit, dear. Not there, that’s my sun."),),
        "you_passed": (N_("I’ll remember that, dear."), N_("Oh, was I in your way?")),
        "it_passed": (N_("I am not stuck. I am basking."), N_("How rude. How well done.")),
        "won_round": (N_("And I hardly moved."), N_("Cold blood has its uses.")),
        "lost_round": (
            N_("I’m not green with envy. I came this way."),
            N_("A cloud. It will pass."),
        ),
        "won_match": (N_("Come again, dear. I’ll be on this wall."),),
        "lost_match": (N_("You got past me. Few do."),),
    },
)

ABUELA_CAREY = Opponent(
    id="abuela-carey",
    world=WORLD,
    rung=5,
    name=NP_("opponent", "Abuela Carey"),
    creature=NP_("creature", "Sea turtle"),
    style=styles.THINKER,
    talk={
        "greeting": (N_("Ninety years at this table. Have you eaten?"),),
        "you_passed": (N_("A pass says so much, child."), N_("There, there. The tide turns.")),
        "it_passed": (
            N_("I can wait. I am very good at it."),
            N_("Who taught you that? Was it me?"),
        ),
        "won_round": (
            N_("Slowly, slowly, and here we are."),
            N_("I saw this round once, before the lighthouse."),
        ),
        "lost_round": (N_("Look how you’ve grown!"), N_("Good. Now do it again.")),
        "won_match": (N_("You played well. Take some flan home."),),
        "lost_match": (N_("The harbour is yours. I am so proud."),),
    },
)

LADDER = Ladder(
    WORLD, NP_("ladder", "Harbour"), "block", 50, (KIKO, PERLA, DON_PANCHO, DONA_INES, ABUELA_CAREY)
)
