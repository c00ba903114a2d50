"""The guided first game: five turns against one rival, and then the last turn."""

from importlib.resources import files

from spacetable.core.errors import N_
from spacetable.core.game import Setup
from spacetable.core.lessons import Lesson, Step, script

SAVE_WILDS = N_("Wilds pay for anything, so keep them for what your dice cannot pay.")
TOO_SOON = N_("Producing takes your whole turn. Do it once your dice are spent.")
KEEP_ALL = N_("You may, but this time everything is worth keeping.")

STEPS = (
    Step(
        N_(
            "You run a corporation that is making Mars habitable. Raising the temperature, the oxygen and "
            "the oceans earns victory points (VP), and so do many cards. The most VP win."
        ),
        look="#planet",
        tab="mars",
        rule="aim",
    ),
    Step(
        N_(
            "Your corporation gives you your first resources, and produces more all game. "
            "{Verdant Valles} produces plants, and scores 1 VP at the end for every two greeneries "
            "that you place."
        ),
        N_("Choose {Verdant Valles}."),
        script("corporation K3"),
        script("give energy; take green; play G24; pay oxygen animal wild wild"),
        mistakes={"corporation *": N_("That is a good one too, but this lesson is about growing plants.")},
        rule="setup",
    ),
    Step(
        N_(
            "Dice are your resources: each is whatever it shows. You have two plants, and an energy from "
            "your rival, who went first. Your three wilds each stand for any resource."
        ),
        look="#tray",
        tab="mars",
        rule="dice",
    ),
    Step(
        N_(
            "You spend dice on cards. {Beehive Dome} costs a plant and an animal, as its top corner shows. "
            "You have the plant, so you need an animal."
        ),
        look="#held-G06-0",
        tab="mars",
        rule="paying",
    ),
    Step(
        N_(
            "A turn is a support action and then a main action. The simplest support is to roll a die from "
            "the pool. A green die shows a plant on three faces, a microbe on two and an animal on one."
        ),
        N_("Take a green die."),
        script("take green"),
        mistakes={"take *": N_("Only a green die can show an animal."), "produce": TOO_SOON},
        tab="mars",
        rule="turn",
    ),
    Step(
        N_(
            "An animal, by luck! Now for your main action. Green cards give you dice every time you "
            "produce, so they are best played early."
        ),
        N_("Play {Beehive Dome}."),
        script("play G06; pay plant animal"),
        script("produce; done; done"),
        mistakes={
            "pay *": SAVE_WILDS,
            "take *": N_("That would use up your main action, and you can already pay for the card."),
        },
        tab="mars",
        rule="cards",
    ),
    Step(
        N_(
            "Red cards act once. {Korolev Thaw} places an ocean, for a heat and a water. You have neither, "
            "but water is on the same blue die as your energy."
        ),
        look="#held-R10-0",
        tab="mars",
        rule="cards",
    ),
    Step(
        N_(
            "You need not rely on luck. Another support action turns a die to any face of its colour. It "
            "costs one other die, here your plant."
        ),
        N_("Press your energy die, and turn it to water."),
        script("turn energy water; pay plant"),
        mistakes={
            "turn *": N_("The card needs water."),
            "pay *": SAVE_WILDS,
            "take *": N_("A roll might miss, while turning is sure."),
            "produce": TOO_SOON,
        },
        tab="mars",
        rule="support",
    ),
    Step(
        N_(
            "A wild will stand in for the heat. Each ocean scores 2 VP and goes on a blue space. You also "
            "get the bonus printed there: at the top right, a titanium."
        ),
        N_("Play {Korolev Thaw}, and put the ocean on the titanium."),
        script("play R10; pay water wild; place A4"),
        script("take green; play B03; pay plant microbe microbe"),
        mistakes={
            "place *": N_("Any blue space scores 2 VP, but titanium is the hardest of these to roll."),
            "pay *": SAVE_WILDS,
        },
        tab="mars",
        rule="oceans",
    ),
    Step(
        N_(
            "The gauges around the planet show how far Mars has come. A step of temperature or oxygen "
            "scores 2 VP, like an ocean, and some give a bonus too. Once a gauge is full, a step scores 1."
        ),
        look="#planet",
        tab="mars",
        rule="terraforming",
    ),
    Step(
        N_(
            "You are down to one die, so spend this whole turn producing. You keep up to three dice and "
            "all wilds, and may discard cards. Then you refill your hand to five and gain your production."
        ),
        N_("Produce, keeping everything."),
        script("produce; done; done"),
        script("use B03; play G05; pay plant microbe"),
        mistakes={
            "return *": KEEP_ALL,
            "discard *": KEEP_ALL,
            "take *": N_("That brings one die, while producing brings three dice and two cards."),
        },
        rule="production",
    ),
    Step(
        N_(
            "Your corporation produced two dice and {Beehive Dome} a third. Every green card adds to this, "
            "so each production turn is richer than the last."
        ),
        look="#tray",
        tab="mars",
        rule="production",
    ),
    Step(
        N_(
            "You can also terraform without a card, by a standard action. Three heat raise the temperature, "
            "three water place an ocean, and four plants place a greenery."
        ),
        look=".standards",
        rule="main",
    ),
    Step(
        N_(
            "A third kind of support action draws two cards, for any one die. And your main action may "
            "always be a second support action."
        ),
        look="[data-draft*=draw]",
        rule="support",
    ),
    Step(
        N_(
            "Two plants and two wilds will pay for a greenery. But the support action always comes first, "
            "and one more plant would save you a wild."
        ),
        N_("Take a green die."),
        script("take green"),
        mistakes={"take *": N_("Only a green die can show a plant."), "produce": TOO_SOON},
        tab="mars",
        rule="turn",
    ),
    Step(
        N_(
            "No plant this time, so the wilds must pay. A greenery raises the oxygen, for 2 VP. Some spaces "
            "add 1 VP, which would bring you to 5."
        ),
        N_("Buy a greenery, and put it on the western space marked +3."),
        script("greenery; pay plant plant wild wild; place D2"),
        mistakes={"place *": N_("The western space has a bonus of 1 VP, and room for a city beside it.")},
        tab="mars",
        rule="greenery",
    ),
    Step(
        N_(
            "At 5 VP, and again at 12, you play a bonus card for free. {Scout Helicopter} is a blue card. "
            "Those give you a new action of your own."
        ),
        N_("Pick {Scout Helicopter}."),
        script("pick N10"),
        script("produce; done; done"),
        mistakes={"pick *": N_("That would help too, but you have yet to try a blue card.")},
        rule="bonus-cards",
    ),
    Step(
        N_(
            "This one is a support action: roll a die of any colour and draw two cards. A blue card works "
            "once, and is ready again after you produce."
        ),
        N_("Use {Scout Helicopter}, and roll a blue die."),
        script("use N10; take blue"),
        mistakes={
            "take *": N_("Use the card first, and then choose blue: one of your cards needs energy."),
            "produce": TOO_SOON,
        },
        tab="mars",
        rule="blue-cards",
    ),
    Step(
        N_(
            "Everybody’s dice are in plain sight, and come from one pool, which can run out. Some red "
            "cards attack, and make each rival lose a die. Wilds are safe from that."
        ),
        look=".companies",
        rule="attacks",
    ),
    Step(
        N_(
            "There are two races besides. A milestone gives 4 VP to whoever gets there first. An award gives "
            "5 VP at the end, for the most of its resource in the costs of your played cards."
        ),
        look="#goals",
        tab="mars",
        rule="milestones",
    ),
    Step(
        N_(
            "So it goes on: gather dice, spend them, and produce when you run low. Once two of temperature, "
            "oxygen and oceans are complete, everybody gets one last turn."
        ),
        N_("Skip ahead to your last turn."),
        then=script(files(__name__).joinpath("skipped.txt").read_text(encoding="utf-8")),
        rule="end",
    ),
    Step(
        N_(
            "The oxygen and the oceans are complete, and this is the game’s last turn. Counting awards, "
            "milestones and cards, you are behind by 47 to 48."
        ),
        look=".companies",
        tab="mars",
        rule="scoring",
    ),
    Step(
        N_(
            "Leftover dice score nothing, so spend them. A city would score well here. It costs three city "
            "dice, which are grey, and you have two wilds."
        ),
        N_("Take a grey die."),
        script("take grey"),
        mistakes={
            "take *": N_("Only a grey die can show a city."),
            "produce": N_("There is no later turn to produce for."),
        },
        tab="mars",
        rule="main",
    ),
    Step(
        N_(
            "A city! It scores 2 VP, and 1 more for each greenery beside it, whoever placed that. It may not "
            "touch another city."
        ),
        N_("Buy a city, and put it on the space marked +5."),
        script("city; pay city wild wild; place D7"),
        mistakes={"place *": N_("Another space has more greeneries around it.")},
        tab="mars",
        rule="cities",
    ),
    Step(
        N_(
            "You win by 52 to 48. The result adds up the VP track, the awards, the milestones and the "
            "ribbons, which are VP that cards give at the end."
        ),
        rule="scoring",
    ),
)


def approach(move: str) -> list[str]:
    match move.split():
        case ["play", card]:
            return [f"#held-{card}-0:not(.picked)"]
        case ["turn", resource, _]:
            return [f"#die-0-{resource}-0:not(.picked)"]
        case ["produce"]:
            return ["#produce"]
    return [f"#standard-{move}"] if move.isalpha() else []


LESSON = Lesson(
    Setup("mars-dice", 2, ("", ""), "12939", {"board": "a", "free_actions": "between", "extra_cards": False}),
    script("corporation K2"),
    STEPS,
    approach,
)
