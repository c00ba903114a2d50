"""The player aid, and the leaflet on setting up."""

from dataclasses import replace

from spacetable.core.press import Job, Piece
from spacetable.games.star_architect.drawing.rulebook.glossary import SIGNS
from spacetable.games.star_architect.drawing.words import PHASES
from spacetable.games.star_architect.game import GAME
from spacetable.games.star_architect.press import icons
from spacetable.games.star_architect.press.icons import BLUE
from spacetable.markup.artwork import Entry, Pen, Section, leaflet, numbered

# The icon of each of the glossary's `SIGNS`.
_ICONS = (
    *("energy", "people", "card", "star", "storage", "income", "hero"),
    *("link", "dead-end", "junction", "shield", "trick", "hazard", "ban"),
)


def player_aid(job: Job) -> Piece:
    _ = job.translations.gettext
    phases = {
        "event": _("Turn up an event and do what it says."),
        "supply": _("Take a card, 2 energy and 2 people, and income on even turns."),
        "hiring": _("Auction heroes, until nobody opens another auction."),
        "energy": _("You may play one energy card."),
        "building": _("You may build one compartment."),
        "end": _("You may play one dirty trick. Then the next seat becomes the first player."),
    }
    placing = [
        _("One of its blue airlocks must meet one of the station’s."),
        _("None of its airlocks may face a wall, but its wall may block an old airlock."),
        _("Cards are never turned."),
    ]
    turn = [
        replace(entry, lead=_(PHASES[phase][0]))
        for phase, entry in zip(phases, numbered(phases.values(), BLUE), strict=True)
    ]
    legend = [
        Entry(_(term.meaning), icons.sign(icon, 0.45, 0.5, 0.9), 0.9, _(term.word))
        for term, icon in zip(SIGNS, _ICONS, strict=True)
    ]
    sections = [
        Section(_("A turn"), turn),
        Section(_("Where a compartment fits"), [*map(Entry, placing)]),
        Section(_("Icons"), legend, flows=True),
    ]
    return leaflet(_("Player aid"), _(GAME.title), sections, BLUE, Pen(job.save_ink), job.players)


def setting_up(job: Job) -> Piece:
    _ = job.translations.gettext
    aim = _(
        "Have the most points after twenty turns: one for each compartment, one more for each with a gold "
        "star, and one for each hero. A tie goes to the most energy and people left."
    )
    steps = [
        _("Shuffle the main deck. With two players, leave out the cards marked 3–4."),
        _("Shuffle the events, and stack 20 of them face down."),
        _(
            "Leave out 2 guards with two players, or 1 with three. Shuffle the heroes and cut them into two "
            "unequal piles of at least 5, face up."
        ),
        _(
            "Each player takes a control compartment, 6 cards, 3 energy and 3 people. The bank, which can "
            "run "
            "out, has 30, 40 or 50 of each marker in all for two, three or four players."
        ),
        _("Each player takes a warehouse marker and rolls two dice. The highest total starts."),
    ]
    hiring = [
        _(
            "In turn, you may open an auction for the top hero of either pile, bidding people. The others "
            "raise "
            "or pass, and a pass is final. Only the winner pays."
        ),
        _("The number on a hero is its lowest bid."),
    ]
    accidents = [
        _("Pay a toll, or wreck an exposed compartment. With none exposed, you owe nothing."),
        _(
            "A trick hits a rival who has no guard and at least your score. A hero’s trick works once in the "
            "game."
        ),
    ]
    stars = _("Put a star marker on a compartment while it has the passages that its bonus point needs.")
    decks = _(
        "With this option, an arrow up or down is an airlock in the ceiling or the floor. Lay each deck out "
        "beside the last. Without it, ignore the arrows."
    )
    sections = [
        Section(_("The aim"), [Entry(aim), Entry(stars)]),
        Section(_("Setting up"), numbered(steps, BLUE)),
        Section(_("Hiring heroes"), [*map(Entry, hiring)]),
        Section(_("Accidents and foul play"), [*map(Entry, accidents)]),
        Section(_("Stacked decks"), [Entry(decks)]),
    ]
    return leaflet(_("Setting up and scoring"), _(GAME.title), sections, BLUE, Pen(job.save_ink), 1)
