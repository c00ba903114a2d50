"""The game's terms, and its icons by their names in `pieces.html`."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Term
from spacetable.games.star_architect.drawing.rulebook import figures

SIGNS = [
    Term(
        N_("Energy"),
        N_("Pays for compartments. You hold at most 5, and 5 more for each warehouse."),
        "markers",
        figures.sign("energy"),
    ),
    Term(
        N_("People"),
        N_("Your free crew. They pay for compartments and heroes."),
        "markers",
        figures.sign("people"),
    ),
    Term(
        N_("Card"),
        N_("A card of the main deck: a compartment or an energy card."),
        "cards",
        figures.sign("card"),
    ),
    Term(
        N_("Point"),
        N_("A victory point. On a compartment, a star is one bonus point."),
        "score",
        figures.sign("star"),
    ),
    Term(N_("Warehouse"), N_("Raises your energy limit by 5."), "markers", figures.sign("storage")),
    Term(N_("Income"), N_("Comes with the supply of every even turn."), "supply", figures.sign("income")),
    Term(N_("Hero"), N_("Hired at auction, and worth 1 point."), "hiring", figures.sign("hero")),
    Term(N_("Passage"), N_("Two airlocks that face each other."), "placing", figures.sign("link")),
    Term(N_("Dead end"), N_("A compartment with one airlock."), "exits", figures.sign("dead-end")),
    Term(
        N_("Junction"),
        N_("A compartment with three or four airlocks. On an event, this icon means building."),
        "exits",
        figures.sign("junction"),
    ),
    Term(N_("Guard"), N_("A hero who stops tricks and some events."), "guards", figures.sign("shield")),
    Term(
        N_("Dirty trick"),
        N_("A theft or a wreck, played on a rival at the end of a turn."),
        "tricks",
        figures.sign("trick"),
    ),
    Term(
        N_("Exposed compartment"),
        N_(
            "One that can be wrecked: it has just one passage and no printed star. Never the control "
            "compartment."
        ),
        "exposed",
        figures.sign("hazard"),
    ),
    Term(N_("Ban"), N_("What follows this icon is forbidden for the turn."), "events", figures.sign("ban")),
]

GLOSSARY = [
    *SIGNS,
    Term(
        N_("Compartment"),
        N_("A card built into a station, worth 1 point."),
        "building",
        figures.tile("C22 1,0  C16 2,0", "1,0"),
    ),
    Term(
        N_("Control compartment"),
        N_("The compartment that every station starts with."),
        "setup",
        figures.tile("", "0,0"),
    ),
    Term(N_("Station"), N_("All the compartments that one player has built."), "building"),
    Term(N_("Airlock"), N_("An edge with a blue collar, where another compartment can join."), "placing"),
    Term(N_("Wall"), N_("An edge with no airlock."), "placing"),
    Term(
        N_("Blocked airlock"),
        N_("One that faces a wall, marked with a red cross. It makes no passage."),
        "placing",
        figures.tile("C34 1,0  C32 0,1  C16 1,1", "1,0"),
    ),
    Term(N_("Exit"), N_("An airlock that faces an empty cell."), "exits"),
    Term(
        N_("Hatch"),
        N_("An airlock in a ceiling or a floor, used only with stacked decks."),
        "decks",
        figures.tile("C31 -1,0", "-1,0", stacked=True),
    ),
    Term(
        N_("Star"),
        N_("A bonus point on a compartment. A count such as 1/3 shows the passages that it has and needs."),
        "stars",
        figures.tile("C43 -1,0", "-1,0"),
    ),
    Term(N_("Marker"), N_("One energy or one person."), "markers"),
    Term(N_("Energy card"), N_("A bonus card that is played once, for energy."), "energy-cards"),
    Term(N_("Main deck"), N_("The compartments and energy cards that players draw."), "setup"),
    Term(N_("Event deck"), N_("Twenty cards, one for each turn."), "events"),
    Term(N_("Turn"), N_("Six phases, in which everyone takes part. A game has twenty."), "turn"),
    Term(N_("First player"), N_("The player who acts first in each phase of this turn."), "turn"),
    Term(
        N_("Auction"),
        N_("How a hero is hired: players bid people or pass, and the highest bid wins."),
        "hiring",
    ),
    Term(N_("Boost"), N_("Extra energy from each energy card that you play."), "energy-cards"),
    Term(N_("Rebate"), N_("People that come back to you after you hire a hero."), "effects"),
    Term(N_("Toll"), N_("A payment that an event asks of players with an exposed compartment."), "tolls"),
    Term(N_("Wreck"), N_("The loss of an exposed compartment, to a toll or a saboteur."), "exposed"),
]
