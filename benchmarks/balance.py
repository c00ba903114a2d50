"""Measure whether the balance report finds planted cards, and is quiet about a fair set.

    python benchmarks/balance.py [--game NAME] [--trial planted|fair] [--games 4000]
        [--seed S] [--jobs J] [--reports DIR]

The planted cards are added to the shipped set, all at once. In the fair set the cards of a kind are all
the same, so their effects are truly zero. Only events still differ, or no chance would be left in a game.
The exit status is 1 if a planted card is missed or a fair one blamed.
"""

import argparse
import math
import sys
from pathlib import Path

from spacetable import packs
from spacetable.core.packs import Pack, Row
from spacetable.lab.balance import Findings, Tally, judge, plan, run
from spacetable.lab.balance.findings import Verdict
from spacetable.lab.balance.report import as_html
from spacetable.lab.balance.study import GAMES
from spacetable.lab.balance.wording import Wording
from spacetable.lab.workers import workers

MARS, STAR = "mars-dice", "star-architect"
STRONG, USELESS = (Verdict.STRONG, Verdict.CHEAP), (Verdict.WEAK, Verdict.UNUSED)
# For cards too near the margin to be sure of a verdict. They show where it lies.
ANY = tuple(Verdict)


def mars(
    kind: str, colour: str = "", cost: str = "", play: str = "", production: str = ""
) -> tuple[str, Row]:
    row = {
        "Set": "base",
        "Kind": kind,
        "Colour": colour,
        "Cost": cost,
        "On play": play,
        "Production": production,
    }
    return "cards", {column: text for column, text in row.items() if text}


def compartment(airlocks: str, energy: int, people: int, **more: str) -> tuple[str, Row]:
    return "compartments", {"Airlocks": airlocks, "Energy": str(energy), "People": str(people), **more}


def hero(bid: int, **more: str) -> tuple[str, Row]:
    return "heroes", {"Minimum bid": str(bid), **more}


# A card's name, the verdicts that would be right, its sheet and its cells.
PLANTED = {
    MARS: [
        ("Free points", STRONG, *mars("project", "red", play="vp 10")),
        ("Too dear", USELESS, *mars("project", "red", "3 nuclear + 3 animal + 3 city", "vp 2")),
        ("No effect", USELESS, *mars("project", "red", "2 heat + water")),
        ("Rich corporation", STRONG, *mars("corporation", play="wild 6", production="roll 2 any, wild 1")),
        ("Poor corporation", USELESS, *mars("corporation", play="wild 1")),
        ("Rich bonus", STRONG, *mars("bonus", "red", play="vp 12")),
        ("Empty bonus", USELESS, *mars("bonus", "red")),
        ("Cheap engine", ANY, *mars("project", "green", "heat", production="wild 3")),
    ],
    STAR: [
        ("Free points", STRONG, *compartment("NESW", 0, 0, Bonus="1", Effect="gain 6 people")),
        ("Cheap engine", STRONG, *compartment("NS", 1, 0, Effect="income 5 people")),
        ("Too dear", USELESS, *compartment("N", 15, 15, Bonus="1")),
        ("No effect", USELESS, *compartment("N", 5, 8)),
        ("Rich hero", STRONG, *hero(1, Effect="gain 15 people")),
        ("Cheap hero", STRONG, *hero(1, Effect="income 4 people")),
        ("Dear hero", USELESS, *hero(30)),
        ("Free star", ANY, *compartment("NESW", 0, 0, Bonus="1")),
        ("One energy", ANY, "energy", {"Effect": "gain 1 energy"}),
    ],
}
# What every card of a sheet, or in Mars of a kind, becomes in the fair set.
ALIKE = {
    "project": mars("project", "red", "heat + water + plant", "temperature 1, place ocean")[1],
    "bonus": mars("bonus", "red", play="wild 2, draw 1")[1],
    "corporation": mars("corporation", play="wild 3", production="roll 3 any")[1],
    "compartments": compartment("NS", 3, 1)[1],
    "heroes": hero(4, Effect="gain 2 energy")[1],
}


def planted(game: str) -> Pack:
    sheets = {name: list(rows) for name, rows in packs.shipped_pack(game).sheets.items()}
    for number, (name, _, sheet, row) in enumerate(PLANTED[game], 1):
        sheets[sheet].append({"Id": f"P{number}", "Name": name, **row})
    return Pack(game, "Planted", sheets)


def fair(game: str) -> Pack:
    def alike(sheet: str, row: Row) -> Row:
        cells = ALIKE.get(row.get("Kind", sheet))
        return {"Id": row["Id"], "Name": row["Name"], **cells} if cells else row

    sheets = packs.shipped_pack(game).sheets
    # Energy cards share a deck with compartments, and are not like them.
    return Pack(
        game,
        "Fair",
        {name: [alike(name, row) for row in rows if name != "energy"] for name, rows in sheets.items()},
    )


def finds_planted(findings: Findings) -> bool:
    say, found = Wording(findings), True
    for name, right, *_ in PLANTED[findings.study.pack.game]:
        card = next(card for card in findings.cards if card.subject.name == name)
        ground = card.figures[card.ground]
        print(
            f"  {name:18} {card.verdict:13} effect {say.estimate(card.effect.now, 'edge'):22} "
            f"by {card.ground:8} {say.estimate(ground.now, ground.style):22}"
            f"{'' if card.verdict in right else 'MISSED'}"
        )
        found &= card.verdict in right
    return found


def is_quiet(findings: Findings) -> bool:
    say = Wording(findings)
    cards = [card for card in findings.cards if card.subject.kind != "event"]
    effects = [card.effect.now for card in cards if card.effect.now]
    scores = [effect.value / effect.error for effect in effects if effect.error]
    blamed = [remark for remark in say.remarks() if remark.card in cards]
    print(
        f"  {len(cards)} cards, {len(blamed)} blamed, "
        f"{sum(card.verdict is Verdict.FAIR for card in cards)} shown to be within the margin, "
        f"{sum(effect.is_above(0) or effect.is_below(0) for effect in effects)} intervals without zero; "
        f"effects scatter {math.hypot(*scores) / math.sqrt(max(1, len(scores))):.2f} times their errors"
    )
    for remark in say.remarks():
        print(f"  {remark.verdict}: {remark.about}. {remark.evidence}")
    return not blamed


TRIALS = {"planted": (planted, finds_planted), "fair": (fair, is_quiet)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=PLANTED)
    parser.add_argument("--trial", choices=TRIALS)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--reports", type=Path, help="a folder for the HTML reports")
    arguments, holds = parser.parse_args(), True
    for game in [arguments.game] if arguments.game else PLANTED:
        for trial in [arguments.trial] if arguments.trial else TRIALS:
            make, check = TRIALS[trial]
            tally = Tally(plan(make(game), games=arguments.games, seed=arguments.seed))
            with workers(arguments.jobs) as pool:
                run(tally, pool)
            findings = judge(tally)
            print(f"{game}, {trial}, {findings.games.total()} games, {len(findings.cut_short)} cut short")
            holds &= check(findings)
            if arguments.reports:
                arguments.reports.mkdir(parents=True, exist_ok=True)
                (arguments.reports / f"{game}-{trial}.html").write_text(as_html(findings), encoding="utf-8")
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
