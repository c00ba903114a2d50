"""Deal codes and the calculator's links. Most are sealed again, so that their check digits hide nothing."""

from functools import cache
from gettext import NullTranslations

from fuzz import campaigns, corpus, mutations, oracles
from fuzz.campaigns import REFUSED, attempt

from spacetable.core import deal_codes, registry
from spacetable.games.moon21.calculator import RouteCalculator, link
from spacetable.games.moon21.rules.hexes import HEX_NAMES, STOP_NAMES
from spacetable.games.moon21.rules.tiles import TILES

CALCULATOR = RouteCalculator()
EDITS = (
    *("phase 10", "port 100", "rust", "deal X", "token {stop} KR", "token {stop} OLS", "{hex} mineral A"),
    *("{hex} tile {tile}", "{hex} tile {tile} 3", "{hex} clear", "{hex} lab", "KR add SP 10", "KR add LB 6"),
    *("KR remove SP 2", "KR move LB 4", "KR end NW", "KR take NE SW", "KR status 2"),
)
DRAFTS = {
    "for": ["KR", "VH"],
    "tab": ["runs", "transports", "minerals", "round"],
    "hex": HEX_NAMES,
    "aim": "012",
}


def codes(luck):
    number = luck.getrandbits(60) | luck.choice([0, 1, 1, 2, 2, 15]) << 68
    number |= luck.getrandbits(8) << 60 & luck.choice([0x15, 0x15, 0xFF]) << 60
    number |= deal_codes._check("mars-dice", number) << 72
    code = "".join(deal_codes.ALPHABET[number >> 5 * place & 31] for place in reversed(range(16)))
    code = mutations.text(luck, code) if luck.random() < 0.5 else code
    state = attempt(lambda: registry.start(deal_codes.decode(code, "Ada")))
    if state is REFUSED:
        return False
    assert deal_codes.decode(deal_codes.encode(state.setup), "Ada") == state.setup
    oracles.check_sound(state)
    return True


@cache
def positions():
    return ["", *(CALCULATOR.position_of(state) for state, _ in corpus.decisions("21moon")["run"][::9])]


def links(luck):
    text = luck.choice(positions())
    if text and luck.random() < 0.9:
        version, *parts, _ = text.split("-")
        for _ in mutations.few(luck):
            at = luck.randrange(len(parts))
            width, digits = [1, 1, 3, 2, 7][at], link.DIGITS[: luck.choice([8, 16, 62])]
            items = [parts[at][start : start + width] for start in range(0, len(parts[at]), width)]
            old = luck.choice(items or ["0" * width])
            new = "".join(luck.choice([digit, luck.choice(digits)]) for digit in old)
            parts[at] = "".join(mutations.sequence(luck, items, [new]))
        text = link.sealed("-".join([version, *parts]))
    else:
        text = mutations.text(luck, text)
    names = {"hex": luck.choice(HEX_NAMES), "stop": luck.choice(STOP_NAMES), "tile": luck.choice(TILES)}
    edit = luck.choice(["", luck.choice(EDITS).format(**names)])
    edit = mutations.text(luck, edit, EDITS) if luck.random() < 0.2 else edit
    draft = {key: luck.choice([*values, luck.choice(mutations.WORDS)]) for key, values in DRAFTS.items()}
    sheet = attempt(CALCULATOR.draw, text, edit, draft, NullTranslations())
    if sheet is REFUSED:
        return False
    "".join([sheet.markup, *sheet.draft.values(), *sheet.linked.values()]).encode()
    assert link.write(link.read(sheet.position)) == sheet.position
    return True


def test_codes():
    campaigns.run(codes, 100)


def test_links():
    campaigns.run(links, 20)
