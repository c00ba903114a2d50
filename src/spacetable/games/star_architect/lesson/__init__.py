"""The guided first game: three turns against one rival, and then the twentieth."""

from importlib.resources import files

from spacetable.core.errors import N_
from spacetable.core.game import Setup
from spacetable.core.lessons import Lesson, Step, script

BUILD_EVERY_TURN = N_("You can build only once a turn, so a turn without building is a point lost.")
USE_THE_ROOM = N_("You may play only one a turn, so use the chance while there is room.")

STEPS = (
    Step(
        N_(
            "You are building a space station, starting from this control compartment. Every compartment "
            "and every hero scores 1 point. The most points after twenty turns win."
        ),
        look="[id='module-0,0']",
        tab="orbit",
        rule="score",
    ),
    Step(
        N_(
            "You pay with energy and people. Every turn supplies 2 of each, and a card. People have no "
            "limit, but you can hold only 5 energy, and you are at that limit now."
        ),
        look=".crews .own",
        rule="markers",
    ),
    Step(
        N_(
            "Each turn opens with an event, which may help, harm or change a rule. This one concerns only "
            "guards, and nobody has hired one yet."
        ),
        look="#event-1",
        tab="orbit",
        rule="events",
    ),
    Step(
        N_(
            "Next, anybody may put one of the two heroes up for auction. Heroes are paid for in people, "
            "whom you also need for building. Save yours for now."
        ),
        N_("Pass."),
        script("pass"),
        script("pass"),
        mistakes={"open *": N_("The more people you keep, the more you can bid in next turn’s auctions.")},
        rule="hiring",
    ),
    Step(
        N_(
            "Now you may play one energy card from your hand. But your store is full, and whatever does not "
            "fit is lost."
        ),
        N_("Pass, and keep your cards."),
        script("pass"),
        script("pass"),
        mistakes={"play *": N_("You hold 5 energy out of 5, so the card would be wasted.")},
        rule="energy-cards",
    ),
    Step(
        N_(
            "Then you may build one compartment. The {Fuel Warehouse} costs 3 energy and 1 person, and lets "
            "you hold 5 more energy. Its blue collars are airlocks, and its other sides are walls."
        ),
        look="#held-C22-0",
        tab="orbit",
        rule="building",
    ),
    Step(
        N_(
            "A new compartment must join an airlock to one of the station’s. Cards are never turned, so "
            "this one fits only to the east or the west."
        ),
        N_("Build the {Fuel Warehouse} to the east."),
        script("build C22 1,0"),
        script("build C20 1,0; open 1; bid 2"),
        mistakes={
            "build C22 *": N_("It fits there too, but your next card will need the west side."),
            "build *": N_("Without a warehouse, much of your energy would be lost."),
            "pass": BUILD_EVERY_TURN,
        },
        tab="orbit",
        rule="placing",
    ),
    Step(
        N_(
            "In turn 2 your rival goes first, and has bid 2 people for the {Reporter}, who only scores a "
            "point. You may raise, or pass and be out of this auction."
        ),
        N_("Pass, and wait for the better hero."),
        script("pass"),
        mistakes={"bid *": N_("You cannot afford both heroes, and the other one does more.")},
        tab="orbit",
        rule="hiring",
    ),
    Step(
        N_(
            "Now it is your chance to open an auction. Besides scoring a point, the {Smuggler} can steal "
            "energy once in the game."
        ),
        N_("Open an auction for the {Smuggler}, and bid 1."),
        script("open 2; bid 1"),
        script("bid 2"),
        mistakes={
            "open *": N_("That scores the same point, but does nothing for you afterwards."),
            "bid *": N_("Start at the minimum: you can still raise later."),
            "pass": N_("Your rival would get the point, and could steal your energy."),
        },
        tab="orbit",
        rule="hiring",
    ),
    Step(
        N_(
            "Your rival has raised to 2. Only the winner pays. You have 6 people, and need 1 of them to "
            "build this turn."
        ),
        N_("Bid 3."),
        script("bid 3"),
        script("pass; open 1; bid 3; play B2"),
        mistakes={
            "bid *": N_("One more than your rival is enough for now."),
            "pass": N_("Your rival would get the point, and could steal your energy."),
        },
        rule="hiring",
    ),
    Step(
        N_(
            "The {Smuggler} is yours, and your rival took the next hero. Your warehouse has raised your "
            "limit to 10, so now an energy card is worth playing."
        ),
        N_("Play the {Fuel Cells}, for 3 energy."),
        script("play B2"),
        script("build C12 2,0"),
        mistakes={
            "play *": N_("You may play only one a turn, and there is room for the larger."),
            "pass": USE_THE_ROOM,
        },
        rule="energy-cards",
    ),
    Step(
        N_(
            "An airlock that faces an empty cell is an exit, and you have 4. A new airlock may never face "
            "a wall. A new wall may block an old airlock, but that exit is then lost."
        ),
        look="#bay header",
        tab="orbit",
        rule="exits",
    ),
    Step(
        N_(
            "The {Reactor} adds 1 to every energy card that you play. But it has only one airlock, so it "
            "uses up an exit. With no exit left, you could not build at all."
        ),
        N_("Build the {Reactor} to the west."),
        script("build C10 -1,0"),
        mistakes={
            "build *": N_("That scores the same point, but does nothing for you afterwards."),
            "pass": BUILD_EVERY_TURN,
        },
        tab="orbit",
        rule="exits",
    ),
    Step(
        N_(
            "A turn ends with dirty tricks. You may play one on a rival who has no guard and at least your "
            "score. You are behind by 4 to 5, and your rival has 2 energy left."
        ),
        N_("Use the {Smuggler} to steal it."),
        script("trick H03 1"),
        mistakes={"pass": N_("You could save it, but it will not work while you are in the lead.")},
        rule="tricks",
    ),
    Step(
        N_(
            "Turn 3 brings a {Meteor Shower}, which threatens exposed compartments. Those are the ones that "
            "hang by a single passage, as both your new ones do."
        ),
        look="[id='module-1,0']",
        tab="orbit",
        rule="exposed",
    ),
    Step(
        N_(
            "You must pay 2 energy or wreck an exposed compartment. Your rival faces the same choice, with "
            "no energy left to pay."
        ),
        N_("Pay."),
        script("pay"),
        script("wreck 2,0"),
        mistakes={"wreck *": N_("You would lose its point and its effect, which are worth more than that.")},
        rule="tolls",
    ),
    Step(
        N_(
            "Your rival has lost a compartment. You have too few people for a hero, so energy is next. With "
            "your {Reactor}, a card of 2 now gives 3."
        ),
        N_("Play a {Battery Pack}."),
        script("play B1"),
        script("play B2"),
        mistakes={"pass": USE_THE_ROOM},
        rule="energy-cards",
    ),
    Step(
        N_(
            "A compartment with two passages is no longer exposed. So build on from your warehouse, to make "
            "it safe. The {Service Tunnel} also brings a new exit."
        ),
        N_("Build the {Service Tunnel} east of the warehouse."),
        script("build C33 2,0"),
        script("build C08 2,0; play B1"),
        mistakes={"build *": N_("That would leave your warehouse exposed."), "pass": BUILD_EVERY_TURN},
        tab="orbit",
        rule="exposed",
    ),
    Step(
        N_(
            "Some compartments keep paying. The {Solar Mirror} adds 1 energy to your supply in every even "
            "turn, so the sooner it is built, the more it brings."
        ),
        look="#held-C07-0",
        tab="orbit",
        rule="supply",
    ),
    Step(
        N_(
            "Energy and people come from the bank, and go back when they are spent. The bank can run out, "
            "so a player who hoards them can leave the others short."
        ),
        look=".bank",
        tab="orbit",
        rule="markers",
    ),
    Step(
        N_(
            "Each of the twenty events comes once, and here you can see which are still to come. Some "
            "strike only players without a guard, a hero who also keeps off dirty tricks."
        ),
        look=".dossiers > :first-child",
        tab="cards",
        rule="guards",
    ),
    Step(
        N_(
            "You have seen every part of a turn. Try to build in each one, keep exits open, and spend spare "
            "people on heroes."
        ),
        N_("Skip ahead to turn 20."),
        then=script(files(__name__).joinpath("skipped.txt").read_text(encoding="utf-8")),
        rule="turn",
    ),
    Step(
        N_(
            "This is your station in the last turn. A compartment with a gold star scores 2 points instead "
            "of 1, and is never exposed. You are behind by 22 to 23."
        ),
        look="#bay",
        tab="orbit",
        rule="stars",
    ),
    Step(
        N_(
            "Leftovers only break a tie, so turn your 8 people into points. Your rival has too few to "
            "outbid you. Keep 2 for your last compartment."
        ),
        N_("Open an auction for the {Saboteur}, and bid 4."),
        script("open 1; bid 4"),
        script("open 1; bid 4; pass; pass; pass"),
        also=[script("open 1; bid 5")],
        mistakes={
            "bid [78]": N_("That would leave too few people for the {Orbital Hotel}."),
            "pass": N_("Without this hero’s point you could at best draw level."),
        },
        rule="hiring",
    ),
    Step(
        N_(
            "Your rival has hired too, and leads by 24 to 23. Exits no longer matter. The {Orbital Hotel} "
            "is a dead end, but it has a gold star."
        ),
        N_("Build the {Orbital Hotel}."),
        script("build C03 4,0"),
        script("trick H04 0"),
        mistakes={
            "build *": N_("That scores only 1 point, while a gold star makes it 2."),
            "pass": N_("This is your last chance to build, and you are behind."),
        },
        tab="orbit",
        rule="stars",
    ),
    Step(
        N_(
            "You win by 25 to 24. The result adds up compartments, the bonuses of gold stars, and heroes. "
            "With three or four players, the auctions get fiercer."
        ),
        rule="score",
    ),
)


def approach(move: str) -> list[str]:
    match move.split():
        case ["build", card, cell]:
            return [f"#table:has([id^=held-{card}].picked) [id='cell-{cell}']", f"#held-{card}-0"]
        case ["open", pile]:
            return [f"[id^=pile-{pile}-]:not(.picked)"]
    return []


LESSON = Lesson(Setup("star-architect", 2, ("", ""), "54878", {"stacked_decks": False}), (), STEPS, approach)
