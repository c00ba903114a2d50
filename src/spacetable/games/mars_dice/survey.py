"""What the balance report measures in the Mars dice game."""

from collections.abc import Sequence
from dataclasses import replace
from gettext import NullTranslations

from spacetable.core.chance import Chance
from spacetable.core.events import Event
from spacetable.core.game import Move, Setup, State
from spacetable.core.survey import USE, Account, Kind, Measure, Shuffle, Subject
from spacetable.games.mars_dice import content_sets
from spacetable.games.mars_dice.drawing.words import Words
from spacetable.games.mars_dice.rules.cards import BONUS, CORPORATION, PROJECT, Card, Cost, ids
from spacetable.games.mars_dice.rules.position import Position
from spacetable.games.mars_dice.rules.state import as_mars

# What the cards were designed for, by the number of players.
TURNS = {2: (26, 38), 3: (20, 30), 4: (16, 24)}
WINNING_SCORE = {1: (70, 105), 2: (55, 80), 3: (42, 62), 4: (35, 50)}
CARDS_PLAYED = {1: (17, 26), 2: (12, 20), 3: (9, 15), 4: (7, 12)}
MILESTONE_TAKEN = dict.fromkeys((2, 3, 4), (0.5, 1.0))
MOST_ROUNDS = 100


class MarsSurvey:
    def kinds(self, translations: NullTranslations) -> Sequence[Kind]:
        _ = translations.gettext
        return (
            Kind(
                CORPORATION,
                _("Corporations"),
                _(
                    "Each player gets one of their two corporations by lot, so a bot’s taste does not "
                    "count. The effect is how much more often than their fair share its owners win."
                ),
                (
                    Measure("preferred", _("Preferred when offered"), "share"),
                    Measure("chosen", _("Wins above fair share when preferred"), "edge"),
                ),
                is_given=True,
            ),
            Kind(
                PROJECT,
                _("Projects"),
                _(
                    "The effect is what drawing this card in place of another does to a player’s chance "
                    "of winning, whether they play it or not. It counts draws until the deck first runs out."
                ),
                (Measure(USE, _("Played when drawn"), "share"),),
            ),
            Kind(
                BONUS,
                _("Bonus cards"),
                _(
                    "The effect is what finding this card in the stack does to the chance of the first "
                    "player to pick a bonus card."
                ),
                (Measure(USE, _("Picked when there was a choice"), "share"),),
            ),
        )

    def subjects(self, setup: Setup, translations: NullTranslations) -> Sequence[Subject]:
        in_play = content_sets.content_for(setup).by_id
        content = content_sets.content_for(replace(setup, options={**setup.options, "extra_cards": True}))
        words, _ = Words(translations, content.special_tiles), translations.gettext
        colours = {"green": _("Green card."), "red": _("Red card."), "blue": _("Blue card.")}

        def text(card: Card) -> str:
            price = words.cost(Cost(card.cost, []))
            # Translators: {price} is such as "2 heat, 1 water".
            cost = _("Costs {price}.").format(price=price) if price else ""
            return " ".join(filter(None, (colours.get(card.colour), cost, words.text(card))))

        return [
            Subject(card.id, card.kind, _(card.phrase), text(card), is_in_play=card.id in in_play)
            for card in content.by_id.values()
        ]

    def measures(self, setup: Setup, translations: NullTranslations) -> Sequence[Measure]:
        _ = translations.gettext
        return (
            Measure("turns", _("Turns for each player"), aims=TURNS, is_plotted=True),
            Measure("winning_score", _("Winning score"), aims=WINNING_SCORE, is_plotted=True),
            Measure("cards_played", _("Cards played by each player"), aims=CARDS_PLAYED),
            Measure("production", _("Turns spent on production"), "share"),
            Measure("solo_won", _("Solo games won"), "share"),
            *(
                Measure(
                    f"milestone_{milestone.id}",
                    _("Milestone taken when shown: {name}").format(name=_(milestone.phrase)),
                    "share",
                    MILESTONE_TAKEN,
                )
                for milestone in content_sets.content_for(setup).milestones
            ),
        )

    def watcher(self, state: State, events: Sequence[Event]) -> "MarsWatcher":
        return MarsWatcher(as_mars(state).position, events)


class MarsWatcher:
    def __init__(self, position: Position, events: Sequence[Event]) -> None:
        self._events = events
        self._account = Account(position.clockwise_from(position.deal.first))
        self._has_picked = False

    def steer(self, state: State, move: Move, luck: Chance) -> Move:
        position = as_mars(state).position
        task = position.tasks[-1]
        if task.verb == "pick":
            self._note_pick(position, task.seat, str(move).split()[1])
        elif task.verb == "corporation":
            return self._corporation_by_lot(position, task.seat, str(move).split()[1], luck)
        return move

    def _note_pick(self, position: Position, seat: int, picked: str) -> None:
        stack = ids(position.bonus_stack)
        if not self._has_picked:  # later picks see what others left, which is no longer chance
            self._account.shuffles.append(Shuffle(ids(position.content.bonus_cards), [([seat], stack)]))
        self._has_picked = True
        for card in stack if len(stack) > 1 else ():
            self._account.count(USE, card == picked, card=card)

    def _corporation_by_lot(self, position: Position, seat: int, preferred: str, luck: Chance) -> str:
        offered = ids(position.players[seat].offered)
        given = luck.pick(offered)
        self._account.given.append((given, seat))
        if given == preferred:
            self._account.holders.append(("chosen", given, seat))
        for card in offered:
            self._account.count("preferred", card == preferred, card=card)
        return f"corporation {given}"

    def is_overdue(self, state: State) -> bool:
        return as_mars(state).position.round() > MOST_ROUNDS

    def account(self, state: State) -> Account:
        position, account = as_mars(state).position, self._account
        self._count_projects(position)
        if not state.is_over:
            return account
        account.count("turns", position.turns / position.seats)
        if state.winners():
            account.count("winning_score", max(state.scores()))
        account.count("cards_played", sum(len(each.cards) - 1 for each in position.players) / position.seats)
        account.count("production", sum(event.kind == "produces" for event in self._events), position.turns)
        if position.seats == 1:
            account.count("solo_won", len(state.winners()))
        for milestone, claim in zip(position.deal.milestones, position.claims, strict=True):
            account.count(f"milestone_{milestone.id}", claim >= 0)
        return account

    def _count_projects(self, position: Position) -> None:
        deck = ids(position.content.projects)
        draws, left = [], len(deck)
        for event in self._events:
            if event.kind == "saw":
                cards = event.data["cards"]
                if left > 0:  # a reshuffled deck holds only what somebody threw away
                    draws.append(([event.data["seat"]], cards[:left]))
                left -= len(cards)
                for card in cards:
                    self._account.count(USE, 0, card=card)
            elif event.kind == "played" and position.content.by_id[event.data["subject"]].kind == PROJECT:
                self._account.count(USE, 1, 0, event.data["subject"])
        self._account.shuffles.append(Shuffle(deck, draws))
