"""The player aid, the leaflet on setting up, and the solo rating."""

from collections.abc import Iterator

from spacetable.core.press import WIDEST, Piece
from spacetable.games.mars_dice.drawing import signs
from spacetable.games.mars_dice.drawing.signs import Sign
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.press import icons
from spacetable.games.mars_dice.press.kit import PAPER, RUST, Kit
from spacetable.games.mars_dice.press.tracks import MARGIN, panel
from spacetable.games.mars_dice.rules import actions, dice
from spacetable.markup.artwork import BLACK, BOLD, Entry, Section, label, leaflet, moved, numbered, paragraph

_RATINGS_IN_A_ROW = 6
_ANY: Sign = ("die", "any")


def _entry(kit: Kit, text: str, *row: Sign) -> Entry:
    strip = icons.row(kit, row)
    return Entry(text, strip.shapes, strip.width)


def _faces(kit: Kit) -> Iterator[Entry]:
    """Ordinary dice, whose numbers have the odds of the game's own faces."""
    numbers = "".join(
        label(text, 0.5 + place * 1.12, 0.7, 0.55) for place, text in enumerate(("1–3", "4–5", "6"))
    )
    yield Entry("", numbers, 3.24)
    for place, colour in enumerate(dice.COLOURS):
        faces = dice.RESOURCES[place * 3 : place * 3 + 3]
        strip = icons.row(kit, [("die", face) for face in faces])
        text = f"{kit.words.name(colour)}: {', '.join(map(kit.words.name, faces))}"
        yield Entry(text, strip.shapes, strip.width)


def player_aid(kit: Kit) -> Piece:
    _ = kit.gettext
    support = [
        _entry(kit, _("Take a die from the pool and roll it."), ("rolled", "any")),
        _entry(kit, _("Pay any die to turn another to the face you want."), _ANY, ("icon", "turn")),
        _entry(kit, _("Pay any die to draw 2 cards."), _ANY, ("icon", "card")),
        _entry(kit, _("Use a card’s support action."), ("support", "")),
    ]
    main = [
        _entry(kit, _("Play a card, use a card’s main action, or take a support action."), ("main", "")),
        *(
            _entry(
                kit, kit.words.bargain(each), ("text", str(len(each.cost.fixed))), signs.of_cost(each.cost)[0]
            )
            for each in actions.STANDARD.values()
        ),
        _entry(kit, _("A free action, before or after any other."), ("free", "")),
    ]
    production = _(
        "Keep up to 3 dice. Discard any cards and refill your hand to 5. Take all your production, and your "
        "used cards are ready again. Produce when you are low on dice: about one turn in four."
    )
    gains = [
        _entry(
            kit,
            _("Roll a die of that colour. The small icon is the colour’s commonest face."),
            ("rolled", "red"),
        ),
        _entry(kit, _("Choose a colour, and roll."), ("rolled", "any")),
        _entry(kit, _("Take a die set to that face."), ("die", "plant")),
        _entry(
            kit,
            _("Choose the face. In a cost: any die of that colour, or any at all if white."),
            ("die", "blue"),
        ),
        _entry(kit, _("A wild pays for any one resource."), ("die", "wild")),
    ]
    tiles = [
        _entry(kit, _("Only on the blue spaces."), ("tile", "ocean")),
        _entry(kit, _("Raises oxygen, and scores 1 VP per city beside it."), ("tile", "greenery")),
        _entry(kit, _("2 VP, and 1 per greenery beside it. Never beside a city."), ("tile", "city")),
        Entry(_("You also take what is printed on the space.")),
    ]
    sections = [
        Section(_("An action turn: first a support action"), support),
        Section(_("Then a main action"), main, flows=True),
        Section(_("Or a production turn"), [Entry(production)]),
        Section(_("Tiles"), tiles),
        Section(_("Dice"), list(_faces(kit))),
        Section(_("Gaining dice"), gains),
    ]
    return leaflet(_("Player aid"), _(GAME.title), sections, RUST, kit.pen, kit.players)


def setting_up(kit: Kit) -> Piece:
    _ = kit.gettext
    steps = [
        _("Choose a side of the board. Put a marker at the start of each track, and each player’s on 0 VP."),
        _("Shuffle the projects, with or without the extra cards. Stack 2 random bonus cards per player."),
        _("Lay out 3 random milestones. Roll 3 dice of different colours: their faces are the awards."),
        _(
            "Each player gets 5 projects and 2 corporations, keeps one corporation, and takes its starting "
            "bonus and its production."
        ),
        _("The first player gives the last player one die or wild."),
    ]
    playing = [
        _("On reaching a marked score, look through the bonus stack and play one card for nothing."),
        _("A card’s action works once between productions: put a marker on the card."),
        _("If the pool lacks dice that you should produce, take what it has and one wild."),
    ]
    aim = _(
        "Score the most VP. When two of temperature, oxygen and oceans are complete, everyone has one last "
        "turn."
    )
    award = _(
        "Each award: 5 VP for the most of its symbol in played costs. With three or four players, 3 VP for "
        "second."
    )
    scoring = [
        _entry(kit, _("Your VP on the track, and the red ribbons on your cards."), ("vp", "*")),
        _entry(kit, _("4 VP for each milestone that you met first."), ("icon", "milestone")),
        _entry(kit, award, ("icon", "award")),
        Entry(_("The most VP win. A tie would go to the most production dice.")),
    ]
    solo = [
        _(
            "Solo: complete temperature, oxygen and oceans within 50 turns, or you lose. Your VP then earn a "
            "rating."
        ),
        _(
            "Start with a city on a space that gives VP, an ocean beside it and a greenery beside both. All "
            "three "
            "tracks start one step up. Stack 4 bonus cards, and play one before your first turn."
        ),
        _("Count turns on the score track, from 1."),
        _(
            "Solo awards: 5 VP for 10 common, 8 uncommon or 6 rare symbols in played costs, and 3 VP for one "
            "fewer."
        ),
    ]
    sections = [
        Section(_("The aim"), [Entry(aim)]),
        Section(_("Setting up"), numbered(steps, RUST)),
        Section(_("During the game"), [*map(Entry, playing)]),
        Section(_("Final scoring"), scoring),
        Section(_("Playing solo"), [*map(Entry, solo)]),
    ]
    return leaflet(_("Setting up and scoring"), _(GAME.title), sections, RUST, kit.pen, 1)


def ratings(kit: Kit) -> Iterator[Piece]:
    rows = kit.rows("ratings")
    for start in range(0, len(rows), _RATINGS_IN_A_ROW):
        part = rows[start : start + _RATINGS_IN_A_ROW]
        width = (WIDEST - 2 * MARGIN) / len(part)
        cells = (
            kit.pen.box(0.4, 0, width - 0.8, 14, PAPER, 1.5, "#a8925f")
            + label(row.get("From", "") + "+", width / 2, 3.6, 4.2, RUST, room=width - 3, weight=BLACK)
            + paragraph(kit.name(row), (1.5, 6.2, width - 3, 7.2), 3.4, BOLD)
            for row in part
        )
        shapes = "".join(moved(cell, place * width, 0) for place, cell in enumerate(cells))
        yield panel(kit, kit.gettext("Solo rating"), "", shapes, 14)
