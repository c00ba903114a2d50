"""The game's words and icons."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Term
from spacetable.games.mars_dice.drawing.rulebook.figures import icons
from spacetable.games.mars_dice.drawing.vocabulary import NAMES
from spacetable.games.mars_dice.rules import dice

_FACES = (
    N_("A common resource: three faces of its die show it."),
    N_("An uncommon resource: two faces of its die show it."),
    N_("A rare resource: one face of its die shows it."),
)
TERMS = [
    Term(
        N_("resource"),
        N_("The face that a die shows, such as heat or steel."),
        "dice",
        icons(("die", "heat"), ("die", "steel")),
    ),
    Term(
        N_("common"),
        N_("A resource on three faces of its die: heat, water, plant, steel or credit."),
        "dice",
        icons(("die", "water"), ("die", "credit")),
    ),
    Term(
        N_("uncommon"),
        N_("A resource on two faces of its die: event, energy, microbe, titanium or science."),
        "dice",
        icons(("die", "energy"), ("die", "science")),
    ),
    Term(
        N_("rare"),
        N_("A resource on one face of its die: nuclear, oxygen, animal, city or influence."),
        "dice",
        icons(("die", "animal"), ("die", "influence")),
    ),
    Term(
        N_("wild token"),
        N_("Pays for any one resource. It is called a wild for short."),
        "paying",
        icons(("die", "wild")),
    ),
    Term(N_("pool"), N_("The dice that nobody holds."), "dice"),
    Term(
        N_("rolled die"),
        N_("Take a die of this colour and roll it. White is any colour."),
        "gaining",
        icons(("rolled", "red"), ("rolled", "any")),
    ),
    Term(
        N_("chosen face"),
        N_("Any face of this colour, gained or paid. White is any colour."),
        "gaining",
        icons(("die", "red"), ("die", "any")),
    ),
    Term(
        N_("cost"),
        N_("What stands before an arrow is paid for what follows it."),
        "paying",
        icons(("icon", "arrow")),
    ),
    Term(
        N_("victory points (VP)"),
        N_("The score. Those in a disc go on the track at once."),
        "scoring",
        icons(("vp", "2")),
    ),
    Term(
        N_("red ribbon"),
        N_("VP that a card scores at the end."),
        "scoring",
        icons(("text", "2"), box="ribbon"),
    ),
    Term(
        N_("production turn"),
        N_("A turn in which you keep up to three dice, refill your hand and produce."),
        "production",
        icons(("icon", "production")),
    ),
    Term(
        N_("production box"),
        N_("What a card gives in each of your production turns."),
        "production",
        icons(("rolled", "green"), box="production"),
    ),
    Term(N_("action turn"), N_("A support action and then a main action."), "turn"),
    Term(
        N_("support action"),
        N_("Take a die, turn a die, draw two cards, or use a card with this arrow."),
        "support",
        icons(("support", "")),
    ),
    Term(
        N_("main action"),
        N_("The second action of a turn, such as playing a card or using one with this arrow."),
        "main",
        icons(("main", "")),
    ),
    Term(
        N_("free action"),
        N_("An action of a card that uses up no part of your turn."),
        "free",
        icons(("free", "")),
    ),
    Term(N_("standard action"), N_("One of five main actions that need no card."), "main"),
    Term(
        N_("to turn a die"),
        N_("To set it to another face of your choice."),
        "support",
        icons(("icon", "turn")),
    ),
    Term(
        N_("to ready a card"), N_("To make a used card usable again."), "blue-cards", icons(("icon", "ready"))
    ),
    Term(
        N_("project card"),
        N_(
            "A green, red or blue card from the deck. The icon means: draw one, or pay one if it is in a "
            "cost."
        ),
        "cards",
        icons(("icon", "card")),
    ),
    Term(
        N_("to look at cards"),
        N_("To see cards from the deck and keep some of them."),
        "deck",
        icons(("icon", "look")),
    ),
    Term(N_("discard pile"), N_("Discarded cards, face down. They become the next deck."), "deck"),
    Term(N_("bonus card"), N_("A card that you play free at 5 and at 12 VP."), "bonus-cards"),
    Term(N_("corporation"), N_("Your first card, with a starting bonus and production."), "setup"),
    Term(N_("attack"), N_("Every rival loses the dice shown."), "attacks", icons(("icon", "attack"))),
    Term(N_("discount"), N_("Cards cost you this much less."), "lasting", icons(("icon", "discount"))),
    Term(
        N_("trigger"),
        N_("An effect that follows each time something happens."),
        "lasting",
        icons(("icon", "trigger")),
    ),
    Term(
        N_("storage"), N_("You may keep one more die in production."), "lasting", icons(("icon", "storage"))
    ),
    Term(N_("parameter"), N_("Temperature, oxygen or oceans."), "terraforming"),
    Term(
        N_("temperature track"),
        N_("Ten steps from −32 °C to +8 °C. The icon is one step."),
        "terraforming",
        icons(("icon", "temperature")),
    ),
    Term(
        N_("oxygen track"),
        N_("Seven steps from 0% to 14%. The icon is one step."),
        "terraforming",
        icons(("icon", "air")),
    ),
    Term(
        N_("ocean tile"),
        N_("Goes on a blue space. Seven complete the oceans."),
        "oceans",
        icons(("tile", "ocean")),
    ),
    Term(
        N_("greenery tile"),
        N_("Raises oxygen, and scores for cities beside it."),
        "greenery",
        icons(("tile", "greenery")),
    ),
    Term(
        N_("city tile"),
        N_("Scores 2 VP, and more for greenery beside it."),
        "cities",
        icons(("tile", "city")),
    ),
    Term(
        N_("special tile"),
        N_("A tile that only one card places."),
        "special-tiles",
        icons(("tile", "special")),
    ),
    Term(
        N_("milestone"),
        N_("A goal worth 4 VP to the first who meets it."),
        "milestones",
        icons(("icon", "milestone")),
    ),
    Term(
        N_("award"),
        N_("VP at the end for the most of one symbol in played costs."),
        "awards",
        icons(("icon", "award")),
    ),
    *(
        Term(NAMES[name], _FACES[number % 3], "dice", icons(("die", name)))
        for number, name in enumerate(dice.RESOURCES)
    ),
]
