"""The words that the table uses."""

from spacetable.core.errors import N_
from spacetable.core.rulebook import Term
from spacetable.games.moon21.drawing.rulebook import examples, figures

TERMS = [
    Term(
        N_("Bankruptcy"),
        N_("A president’s way out when a transport cannot be paid for. It ends their game."),
        "bankruptcy",
    ),
    Term(
        N_("Blocked city"),
        N_("A city full of others’ tokens. A route may end there but not pass."),
        "tokens",
        figures.hex_of("D10", examples.BLOCKED),
    ),
    Term(N_("Certificate"), N_("One share, or the president’s two. Only so many may be held."), "limits"),
    Term(N_("Charter"), N_("A corporation’s card in the Stock tab."), "corporations"),
    Term(
        N_("Corporate round"),
        N_("The round in which corporations issue, sell and buy shares."),
        "corporate-round",
    ),
    Term(
        N_("Corporation"),
        N_("One of the seven mining companies, whose shares the players hold."),
        "corporations",
        figures.piece("pieces.html", "badge", "LG"),
    ),
    Term(N_("Depot"), N_("Where new transports are bought."), "transports"),
    Term(N_("Dividend"), N_("Another word for the payout."), "payout"),
    Term(
        N_("End token"),
        N_("Earned by a route from east to west. At the end it adds ₡50 to each share of its corporation."),
        "end-tokens",
        figures.piece("pieces.html", "end_token", "SE"),
    ),
    Term(N_("Floating"), N_("Starting to operate, once half the shares have left the IPO."), "founding"),
    Term(N_("Founding"), N_("Setting a corporation’s first price and becoming its president."), "founding"),
    Term(N_("Hill"), N_("A hex whose first tile costs ₡10."), "terrain", figures.hex_of("C11")),
    Term(N_("IPO"), N_("A corporation’s unsold shares. The money for them goes to its treasury."), "shares"),
    Term(N_("Issuing"), N_("Selling IPO shares to the pool, for the treasury."), "issuing"),
    Term(
        N_("Local base (LB)"),
        N_("A corporation’s home. Its transports earn for the treasury."),
        "bases",
        figures.hex_of("G7"),
    ),
    Term(
        N_("Mineral"),
        N_("A city whose revenue depends on the colour of its tile."),
        "minerals",
        figures.piece("charts.html", "gem_icon", "H"),
    ),
    Term(N_("Mountain"), N_("A hex whose first tile costs ₡40."), "terrain", figures.hex_of("E11")),
    Term(N_("Net worth"), N_("A player’s score if the game ended now."), "scoring"),
    Term(
        N_("Off-board"),
        N_("A red hex in a corner of the map. A route may end there but not pass."),
        "end-tokens",
        figures.hex_of("L14"),
    ),
    Term(N_("Opening auction"), N_("The sale of the six privates."), "auction"),
    Term(
        N_("Operating round"),
        N_("The round in which corporations build, run and buy transports."),
        "operating-round",
    ),
    Term(
        N_("Payout"),
        N_("The Space Port revenue, paid to shareholders as a dividend. The rest is withheld."),
        "payout",
    ),
    Term(N_("Phase"), N_("The largest size of transport bought so far, starting with 2."), "phases"),
    Term(N_("Pool"), N_("The shares that have been sold or issued. Anyone may buy them."), "selling"),
    Term(
        N_("President"),
        N_("The player with most shares of a corporation, who decides for it."),
        "president",
        figures.piece("pieces.html", "star"),
    ),
    Term(N_("Priority"), N_("The right to go first in the next stock round."), "stock-round"),
    Term(
        N_("Private"),
        N_("A small company with a fixed income or a power."),
        "privates",
        figures.piece("pieces.html", "private_chip", "RL"),
    ),
    Term(N_("Receivership"), N_("The state of a corporation that has no president."), "receivership"),
    Term(N_("Rift"), N_("The crack in the north, which only a bridge can cross."), "rift"),
    Term(
        N_("Route"), N_("The way that one transport takes. A run is all of a corporation’s routes."), "routes"
    ),
    Term(N_("Rusting"), N_("Old transports leaving the game when a new size is bought."), "phases"),
    Term(
        N_("Share"),
        N_("A tenth of a corporation."),
        "shares",
        figures.piece("pieces.html", "stake", "LG", 10),
    ),
    Term(N_("Share price"), N_("What one share costs, sells for and scores."), "market"),
    Term(
        N_("Space Port (SP)"),
        N_("The base that all corporations share. Its transports earn for the shareholders."),
        "bases",
        figures.hex_of("E9"),
    ),
    Term(N_("Stock round"), N_("The round in which players buy and sell shares."), "stock-round"),
    Term(N_("Stop"), N_("A city or an off-board: a place that earns."), "map"),
    Term(N_("Tile"), N_("A piece of track that fills one hex."), "tiles", figures.tiles("8 0")),
    Term(
        N_("Token"),
        N_("A corporation’s marker in a city, which keeps its way open."),
        "tokens",
        figures.hex_of("I11"),
    ),
    Term(
        N_("Transport"),
        N_("What runs a route. Its size is the most stops that it may visit."),
        "transports",
        figures.piece("pieces.html", "transport", 3),
    ),
    Term(N_("Treasury"), N_("A corporation’s own money."), "corporations"),
    Term(
        N_("Upgrade"),
        N_("A tile of the next colour, laid in place of another."),
        "upgrades",
        figures.tiles("442M 0"),
    ),
    # Translators: these three are the words of other 18xx games, for a reader who searches for them.
    Term(N_("Train"), N_("What other 18xx games call a transport."), "transports"),
    Term(N_("Station marker"), N_("What other 18xx games call a token."), "tokens"),
    Term(N_("Par price"), N_("The first price of a share, which the founder sets."), "founding"),
]
