"""Well-formed packs made at random, with every verb, extreme amounts and odd boards, and a hard game on each.

For a long run: `python -m mars_dice.random_packs FIRST LAST` with `tests` on the path.
"""

import json
import random
import sys
import time

import spacetable
from spacetable.core import languages, pack_checks
from spacetable.core.drawing import Scene
from spacetable.core.packs import Pack
from spacetable.games.mars_dice import language
from spacetable.games.mars_dice.costs import MOST_WAYS
from spacetable.games.mars_dice.game import GAME
from spacetable.games.mars_dice.rules.dice import COLOURS, RESOURCES
from spacetable.games.mars_dice.rules.placing import STANDARD_TILES
from spacetable.games.mars_dice.wording import LONGEST

HOSTILE = '<b>&"%s{x}'
NAMES = [HOSTILE, "100%", "Pass", "{0} %(name)s", "W" * 60, "Ледяной буксир"]
IDS = ["done", "skip", "produce", "wild", "1", "2", "oxygen", "temperature", "deal", "hidden", "M1", "draw"]
TILES = ["dome", "mine", "roll", "on"]
TRACKS = ["temperature", "oxygen", "oceans"]
CARD_COLOURS = ["green", "red", "blue"]


class Author:
    def __init__(self, seed):
        self.luck = random.Random(seed)
        self.pick = self.luck.choice
        self.wildness = self.pick([0, 0.05, 0.3])
        # A few verbs are common in each pack, so that they meet.
        self.verbs = [*language.VERBS, *self.luck.sample(language.VERBS, 3) * 4]

    def often(self, share):
        return self.luck.random() < share

    def some(self, write, between, most=3):
        return between.join(write() for _ in range(self.luck.randint(1, most)))

    def number(self):
        return self.pick([0, 7, 20, 99] if self.often(self.wildness) else [1, 1, 2, 3])

    def count(self):
        pick = self.pick
        return pick(
            [
                *("cards", "wilds", "hand", "vp", "different symbols", "cards " + pick(CARD_COLOURS)),
                pick(["symbols ", "dice "]) + pick(language.DICE),
                "production " + pick(["", "best", "colours", *COLOURS]),
                "steps " + pick(TRACKS),
                *(f"{count} {pick(language.KINDS)}" for count in language.TILE_COUNTS),
            ]
        )

    def amount(self, x=False):
        if x and self.often(0.6):
            return self.pick(["X", "[X / 2]", "[X max 2]"])
        if self.often(0.75):
            return self.number()
        return f"[{self.count()}{self.pick(['', '', ' / 2', ' max 3', ' / 3 max 0'])}]"

    def condition(self):
        def comparison():
            return f"[{self.count()}] {self.pick(language.COMPARISONS)} {self.amount()}"

        return self.pick([comparison(), self.some(comparison, " and "), f"({self.some(comparison, ' or ')})"])

    def payment(self):
        loose = self.pick([*language.DICE, "any", "alike", "card", "card"])
        if self.often(0.25):
            return f"pay {self.pick(['', 'heat + '])}X {loose}"
        return self.pick(
            ["", f"pay {self.pick([1, 1, 2, 4])} {loose}", f"pay {loose} + {self.pick(RESOURCES)}"]
        )

    def effects(self, x=False, depth=0):
        return self.some(lambda: self.effect(x, depth), ", ", 2 if depth else 3)

    def effect(self, x, depth):
        pick, amount, verb = self.pick, self.amount(x), self.pick(self.verbs)
        if verb in ("one_of", "may", "if") and depth < 2:
            payment = self.payment() if verb == "may" else ""
            first, second = (f"({self.effects(x or 'X' in payment, depth + 1)})" for _ in range(2))
            if verb == "if":
                return f"if {self.condition()} {first}{pick(['', ' else ' + second])}"
            return f"may {payment} {first}" if verb == "may" else f"one_of {first} or {second}"
        rule = pick(["on land", "on ocean", "alone", "on bonus " + pick(["vp", "card", "red", "heat"])])
        rule = pick(["", "", rule, pick(["next to ", "away from "]) + pick(language.KINDS)])
        return {
            **{each: f"{each} {amount}" for each in language.COUNTED_VERBS},
            "roll": f"roll {amount} {pick([*COLOURS, 'any'])}",
            "gain": f"gain {amount} {pick(language.DICE)}",
            "attack": f"attack {amount} {pick(language.DICE)}",
            "turn": f"turn {amount} {pick(['', pick(language.DICE), 'to ' + pick(RESOURCES)])}",
            "place": f"place {pick([*STANDARD_TILES * 2, *TILES])} {rule}"
            + pick(["", "", " as " + pick(STANDARD_TILES)]),
            "look": f"look {amount} keep {self.amount(x)}",
            "produce": "produce " + pick(["all", "one"]),
            "extra": "extra " + pick(["support", "main"]),
        }.get(verb, "bonus_card")

    def production(self):
        amount = self.pick([self.number(), self.number(), "[wilds]", "[vp / 2]", "[cards]"])
        verb = self.pick(["roll", "roll", "gain", "wild", "vp", "draw"])
        dice = {"roll": [*COLOURS, "any"], "gain": language.DICE}.get(verb, [""])
        return f"{verb} {amount} {self.pick(dice)}"

    def action(self):
        payment = self.payment()
        return f"{self.pick(['support', 'main', 'free'])} {payment}: {self.effects('X' in payment)}"

    def trigger(self):
        when, subjects = self.pick(list(language.TRIGGER_SUBJECTS.items()))
        subject = self.pick([*subjects, *{"any"} & set(subjects)] or [""])
        subject = subject.replace("symbol", "symbol " + self.pick(language.DICE))
        by, own = self.pick(["you", "anyone", "opponent"]), self.pick(["", " including this"])
        return f"{by} {when} {subject}{own}: {self.effects()}"

    def cells(self, chances):
        texts = {column: write() for column, (share, write) in chances.items() if self.often(share)}
        return {column: " ".join(text.split()) for column, text in texts.items() if len(text) <= LONGEST}

    def named(self, id):
        return {"Id": id, "Name": self.pick(NAMES), "Name (ru)": self.pick(NAMES)}

    def card(self, id, kind):
        project = kind == "project"
        return {
            **self.named(id),
            "Kind": kind,
            **self.cells(
                {
                    "Cost": (0.8 * project, lambda: self.some(lambda: self.pick(language.DICE), " + ")),
                    "On play": (0.7, self.effects),
                    "Production": (0.4, lambda: self.some(self.production, ", ")),
                    "Actions": (0.4, lambda: self.some(self.action, "; ", 2)),
                    "Triggers": (0.25, lambda: self.some(self.trigger, "; ", 2)),
                    "Discounts": (0.1, lambda: f"{self.pick([1, 20])} {self.pick(RESOURCES)} on red"),
                    "Storage": (0.1, lambda: str(self.number())),
                    "End VP": (0.2, lambda: str(self.pick([-99, -1, self.amount(), self.amount()]))),
                    "Requires": (0.15 * project, self.condition),
                }
            ),
        }

    def board(self, oceans, land):
        """A solo start, and then spaces anywhere near."""
        size, start = self.pick([3, 4, 6]), [(0, 0), (1, 0), (0, 1)]
        grid = [(q, r) for q in range(-size, size) for r in range(-3, 4) if (q, r) not in start]
        places = start + self.luck.sample(grid, min(len(grid), oceans + land + self.pick([0, 0, 20])))
        rows = [
            {"Space": name, "Q": str(q), "R": str(r), **self.cells({"Bonus": (0.4, self.effects)})}
            for (q, r), name in zip(places, [*IDS, *(f"S{n}" for n in range(len(places)))], strict=False)
        ]
        rows[0]["Bonus"] = "vp 1"
        for row in [rows[1], *rows[3 : 2 + oceans + self.pick([0, 1])]]:
            row["Ocean"] = "yes"
        return rows

    def sheets(self):
        steps = {name: self.pick([2, 3, 5, 12]) for name in TRACKS}
        kinds = ["corporation"] * 8 + ["bonus"] * 8 + ["project"] * self.pick([20, 40])
        ids = [*IDS, *(f"C{n}" for n in range(len(kinds) - len(IDS)))]
        self.luck.shuffle(ids)
        return {
            "cards": [self.card(id, kind) for id, kind in zip(ids, kinds, strict=True)],
            "tiles": [self.named(id) for id in TILES],
            "milestones": [{**self.named(id), "Condition": self.condition()} for id in ("M1", "done", "C1")],
            "boards": self.board(steps["oceans"], steps["oxygen"] + 1),
            "tracks": [
                {"Track": name, "Value": str(step), **self.cells({"Bonus": (0.3 * (step > 0), self.effects)})}
                for name, last in steps.items()
                for step in range(last + 1)
            ]
            + [{"Track": "vp", "Value": str(3 * n + 1)} for n in range(self.pick([0, 1, 2, 5]))],
            "ratings": [{"From": "50", "Name": self.pick(NAMES)}],
        }


def random_pack(seed):
    """Less any triggers that would be refused for setting each other off."""
    sheets = Author(seed).sheets()
    for fault in list(pack_checks.faults(GAME.workshop(), sheets)):
        assert fault.column == "Triggers", (fault, str(fault.reason))
        assert "without end" in str(fault.reason), str(fault.reason)
        del sheets["cards"][fault.row]["Triggers"]
    return Pack(GAME.name, "Odd", sheets)


def pages(state, seat, translations, draft=None):
    picture = GAME.drawing().draw(
        Scene(state, seat, seat == state.to_move, draft or {}, (), (), translations)
    )
    return [picture.status, picture.decision, picture.holdings, *(panel.draw() for panel in picture.stage)]


def examine(state, move, translations, luck):
    """All that the table, the coach and the bots do with a position."""
    seat = state.to_move
    sample = state.sample(seat, luck.randrange(99))
    assert (sample.view(seat), sample.legal_moves()) == (state.view(seat), state.legal_moves())
    assert GAME.audit(sample) == []
    json.dumps(state.view(seat))
    draft = GAME.drawing().explain(sample, [move], translations).draft
    assert not any(HOSTILE in page for page in pages(sample, seat, translations, draft))
    return sample


def play_hard(seed, folder, *, share=0.05, most_moves=sys.maxsize):
    """`share` of the positions are examined. Returns the last."""
    luck = random.Random(seed)
    options = {option.name: luck.choice(option.values) for option in GAME.options}
    state = spacetable.new_game(
        GAME.name, players=seed % 4 + 1, seed=seed, options=options, pack=random_pack(seed)
    )
    bots = [spacetable.bot(name, seed=seed, effort=1) for name in ("random", "easy", "normal")]
    translations, events = languages.translations(luck.choice(["en", "ru"]), GAME.name), []
    state.listen(events)
    sample = state
    while not state.is_over and len(state.history()) < most_moves:
        assert 0 < len(state.legal_moves()) <= MOST_WAYS
        move = luck.choice(bots).choose(state)
        if luck.random() < share:
            sample = examine(state, move, translations, luck)
        state.apply(move)
        assert GAME.audit(state) == []
        for event in events:
            GAME.drawing().narrate(event, state.setup, translations)
        events.clear()
    for each in (state, sample):
        spacetable.save(each, folder / "game.json")
        assert spacetable.load(folder / "game.json").view(0) == each.view(0)
    pages(state, None, translations)
    GAME.drawing().tally(state, translations)
    return state


if __name__ == "__main__":
    import tempfile
    from pathlib import Path

    with tempfile.TemporaryDirectory() as scratch:
        for number in range(int(sys.argv[1]), int(sys.argv[2])):
            began = time.process_time()
            moves = len(play_hard(number, Path(scratch)).history())
            print(f"{number}: {moves} moves in {time.process_time() - began:.1f} s")
