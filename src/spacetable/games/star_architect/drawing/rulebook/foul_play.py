"""What can go wrong, and what protects against it."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Chapter, Figure, Rule
from spacetable.games.star_architect.drawing.rulebook import figures

EXPOSED = Rule(
    "exposed",
    N_("Exposed compartments"),
    [
        N_(
            "A compartment with exactly one passage is exposed, and shows a warning triangle. The control "
            "compartment and those with a printed star never are. Give a compartment a second passage to "
            "make it safe."
        ),
        N_(
            "Only an exposed compartment can be wrecked. It is discarded with no refund, and its point and "
            "lasting effect go with it. If it was a warehouse, energy above your new limit is lost at once."
        ),
    ],
    ["S52", "S53"],
    [
        Figure(
            figures.stations("C34 1,0  C32 0,1", "C34 1,0  C32 0,1  C33 1,1"),
            N_("Two compartments are exposed. A third closes the ring, and then none is."),
        ),
    ],
)

TOLLS = Rule(
    "tolls",
    N_("Tolls"),
    [
        N_(
            "Some events ask a toll. Either pay it in full, or wreck one of your exposed compartments. If "
            "you cannot pay, you must wreck one, and you keep your markers. With nothing exposed, you owe "
            "nothing."
        ),
    ],
    ["S24"],
    [
        Figure(
            figures.cards("V01 V11"),
            N_("The Meteor Shower asks everyone for a toll. The Planted Bomb spares those with a guard."),
        ),
    ],
)

TRICKS = Rule(
    "tricks",
    N_("Dirty tricks"),
    [
        N_(
            "At the end of a turn you may play one trick, free of charge. A hero’s trick works once in the "
            "game, and the hero still scores. Some events offer everyone a trick for that turn."
        ),
        N_("Aim it at one rival who has no guard and at least your score. It must take or wreck something."),
        N_(
            "A theft takes no more than the rival has, and no more energy than you have room for. A stolen "
            "card is picked at random, and only the two of you see it. A saboteur wrecks the exposed "
            "compartment that you choose."
        ),
    ],
    ["S48", "S49", "S51"],
    [
        Figure(figures.cards("H02 H03"), N_("A mask marks a trick.")),
    ],
)

GUARDS = Rule(
    "guards",
    N_("Guards"),
    [
        N_(
            "With a guard, no trick can be aimed at you, and events for the unguarded pass you by. Other "
            "events still hit you, and one event suspends all guards for a turn. A guard is never used up, "
            "and a second adds only its point."
        ),
    ],
    ["S50"],
    [
        Figure(figures.cards("H01 V09"), N_("A Guard keeps the Hired Pirates away.")),
    ],
)

CHAPTER = Chapter(N_("Accidents and foul play"), [EXPOSED, TOLLS, TRICKS, GUARDS])
