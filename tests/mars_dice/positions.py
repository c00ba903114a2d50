"""Building a position of the Mars dice game in one call, with invented cards, and reading it back.

    state = game(
        holds={0: "2 plant, 2 wild"},
        hands={0: [red("A", "temperature 1", cost="heat + event")]},
        played={1: [blue("B", triggers="anyone places greenery: wild 1")]},
        tiles="city B2 C4",
        oxygen=2,
    )
    play(state, "greenery", "place B3")
    assert earned(state) == [5, 0, 0]
    assert held(state, 1) == "wild"

    assert held(effect("gain 2 steel")) == "2 steel"

Seats count from 0. No seed deals such a position, so its history cannot be replayed.
"""

import random
from collections import Counter

from refusals import legal
from refusals import refused as refused

import spacetable
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.rules import dice, placing, referee, setup, turns
from spacetable.games.mars_dice.rules.cards import in_order
from spacetable.games.mars_dice.rules.position import NOBODY, Deal, Tile
from spacetable.games.mars_dice.rules.state import MarsState, start
from spacetable.games.mars_dice.rules.tasks import Task, simple

SHEETS = content_sets.shipped_sheets(GAME.rules_version)
VP = 20
NEVER = "[vp] < 0"
OCEAN_SPACES = ["A3", "A4", "B5", "D3", "D4", "D5", "E5", "G2"]
SIX_OCEANS = "ocean A3 A4 B5 D3 D4 D5"
SEVEN_OCEANS = SIX_OCEANS + " E5"
LAND = [row["Space"] for row in SHEETS["boards"] if row["Board"] == "a" and "Ocean" not in row]


def row(id, colour, kind="project", **columns):
    """A row of cards.csv. `on_play` is the column "On play", and so on."""
    named = {name.replace("_", " ").capitalize().replace("vp", "VP"): text for name, text in columns.items()}
    return {"Id": id, "Name": "Card " + id, "Set": "base", "Kind": kind, "Colour": colour, **named}


def green(id, production="", **columns):
    return row(id, "green", production=production, **columns)


def red(id, on_play="", **columns):
    return row(id, "red", on_play=on_play, **columns)


def blue(id, actions="", **columns):
    return row(id, "blue", actions=actions, **columns)


def corporation(id, on_play="", production="", **columns):
    return row(id, "", "corporation", on_play=on_play, production=production, **columns)


def bonus(card):
    return {**card, "Kind": "bonus"}


def blanks(count, prefix="F"):
    """Projects F1, F2 and so on, which can never be played."""
    return [red(f"{prefix}{number}", requires=NEVER) for number in range(1, count + 1)]


def blank_bonuses(count):
    return [bonus(red(f"N{number}")) for number in range(1, count + 1)]


def content(cards, milestones=(), board="a"):
    """The shipped board and tracks, with these cards. A milestone is a shipped name, or a condition."""
    conditions = {each["Name"]: each["Condition"] for each in SHEETS["milestones"]}
    goals = [
        {"Id": f"M{number}", "Name": text, "Set": "base", "Condition": conditions.get(text, text)}
        for number, text in enumerate([*milestones, NEVER, NEVER, NEVER][:3], 1)
    ]
    tiles = [{"Id": "dome", "Name": "Dome"}, *SHEETS["tiles"]]
    sheets = {**SHEETS, "cards": cards, "milestones": goals, "tiles": tiles}
    return content_sets.read(sheets, board, ("base", "extra"))


def new_game(players=3, seed=1, **options):
    return spacetable.new_game(GAME.name, players=players, seed=seed, options=options)


def dealt(corporations, players=3, seed=1, bonuses=None, milestones=()):
    """A game at the beginning of setup, with these corporations and blank projects."""
    cards = [*corporations, *blanks(30), *(blank_bonuses(12) if bonuses is None else bonuses)]
    return start(new_game(players, seed).setup, content(cards, milestones))


def game(
    at="main",
    *,
    players=3,
    active=0,
    turn=1,
    holds=None,
    hands=None,
    played=None,
    used="",
    vp=None,
    tiles="",
    temperature=-32,
    oxygen=0,
    pool=None,
    deck=20,
    discards=0,
    bonuses=(),
    awards="nuclear animal influence",
    milestones=(),
    rolls="",
    anytime=False,
    board="a",
    log=None,
):
    """A game in which `active` is at the "start" or the "main" action of its `turn`. Seat 0 went first.

    holds       {0: "2 heat, steel, wild"}
    hands       {0: [red("A", "vp 1")]}, and `played` likewise; `used` "A B" names the used ones
    vp          {0: 4}; by default 20. Bonus cards for the thresholds reached are already taken.
    tiles       "city B2 C4, ocean D3", placed by nobody. They set the count of oceans, but not the oxygen.
    deck        so many blanks, F1 on top; `discards` are P1 and so on
    bonuses     the bonus stack
    rolls       the next faces: 0 to 2 are common, 3 and 4 uncommon, 5 rare. After those, common.
    pool        {"red": 1} takes the other dice out of the game, so the audit will complain
    log         a list that hears the events
    """
    hands, played = hands or {}, played or {}
    pile, thrown = blanks(deck), blanks(discards, "P")
    rows = [card for cards in (*hands.values(), *played.values(), pile, thrown, bonuses) for card in cards]
    made = content(rows, milestones, board)

    def cards(chosen):
        return [made.by_id[card["Id"]] for card in chosen]

    faces = [dice.SYMBOL_OF[name] for name in awards.split()]
    position = setup.lay_out(made, Deal("1", 0, faces, made.milestones, anytime, rolls + "0" * 99), players)
    position.deck, position.bonus_stack = cards(pile), cards(bonuses)
    position.players[-1].discards = cards(thrown)
    for seat, player in enumerate(position.players):
        player.hand, player.cards = in_order(cards(hands.get(seat, []))), cards(played.get(seat, []))
        player.used = [card for card in player.cards if card.id in used.split()]
        player.vp = (vp or {}).get(seat, VP)
        player.picks = (player.vp >= 5) + (player.vp >= 12)
        for symbol in _symbols((holds or {}).get(seat, "")):
            player.purse[symbol] += 1
            if symbol != dice.WILD:
                position.pool[symbol // 3] -= 1
    for colour, count in (pool or {}).items():
        position.pool[dice.COLOURS.index(colour)] = count
    oceans = _lay(position, tiles)
    position.steps = [(temperature + 32) // 4, oxygen // 2, oceans]
    position.tasks, position.turns = [], (turn - 1) * players + active
    turns.begin(position, Task("begin_turn", active))
    position.tasks[-1] = Task(at, active)
    position.events = log
    options = {"board": board, "free_actions": "anytime" if anytime else "between"}
    state = MarsState(new_game(players, **options).setup, position, [], referee.advance(position))
    assert pool or GAME.audit(state) == []
    return state


def effect(text, *moves, hand=(), **details):
    """Seat 0 has played C, a red card that costs nothing and has these effects, and then made the moves."""
    return play(game(hands={0: [red("C", text), *hand]}, **details), "play C", *moves)


def _symbols(text):
    items = [["1", *item.split()][-2:] for item in text.split(",") if item]
    return [dice.SYMBOL_OF[name] for count, name in items for _ in range(int(count))]


def _lay(position, text):
    groups = [group.split() for group in text.split(",") if group]
    for name, *spaces in groups:
        for space in spaces:
            kinds = placing.kinds_of(simple("place", 1, -1, name))
            position.tiles[position.content.space_numbers[space]] = Tile(name, kinds, NOBODY)
    return sum(len(spaces) for name, *spaces in groups if name == "ocean")


def step(state, *moves):
    """Make exactly these moves, checking that each is listed and breaks no law of conservation."""
    before = GAME.audit(state)
    for move in moves:
        listed = state.legal_moves()
        state.apply(move)
        assert move in listed
        assert GAME.audit(state) == before
    return state


def play(state, *moves):
    """Like `step`, but unless told how, pay with the fewest wilds and resolve effects as written."""
    for move in (*moves, ""):
        while (word := {"pay": "pay", "order": "resolve"}.get(asked(state)[0])) and not move.startswith(word):
            step(state, state.legal_moves()[0])
        if move:
            step(state, move)
    return state


def produce(state):
    """A production turn that keeps all the dice and cards."""
    step(state, "produce")
    while asked(state)[0] in ("keep", "cards"):
        step(state, "done")
    return state


def at_random(state, seed):
    """Yield the state before each random move, to the end of the game."""
    luck = random.Random(seed)
    while not state.is_over:
        yield state
        state.apply(luck.choice(state.legal_moves()))


def offered(state, word):
    """What may follow a word, such as {"A1", "A2"} for "place"."""
    return {move.removeprefix(word + " ") for move in legal(state, word + " ")}


def asked(state):
    """The kind of decision and its seat, such as ("main", 0)."""
    tasks = state.position.tasks
    return (tasks[-1].verb, tasks[-1].seat) if tasks else (None, None)


def shown(state, seat=None):
    """What a spectator sees of a seat, or of the whole table."""
    view = state.view(None)
    return view if seat is None else view["players"][seat]


def held(state, seat=0):
    """Dice and wilds in the order of the resources, such as "2 heat, steel, wild"."""
    player = shown(state, seat)
    counts = Counter(player["dice"] + ["wild"] * player["wilds"])
    return ", ".join(name if count == 1 else f"{count} {name}" for name, count in counts.items())


def hand(state, seat=0):
    return " ".join(state.view(seat)["hand"])


def earned(state):
    """Each seat's points on the track, beyond the 20 that it has by default."""
    return [player["vp"] - VP for player in shown(state)["players"]]


def mars(state):
    """Temperature, oxygen and oceans."""
    view = shown(state)
    return view["temperature"], view["oxygen"], view["oceans"]


def owners(state):
    """Who has each milestone."""
    return [milestone["owner"] for milestone in shown(state)["milestones"]]
