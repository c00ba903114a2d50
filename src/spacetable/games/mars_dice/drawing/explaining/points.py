"""What moves do to the score and to the races: VP, ribbons, awards, milestones and the end of the game."""

from collections import Counter
from collections.abc import Iterator

from spacetable.core.errors import N_
from spacetable.games.mars_dice.drawing.explaining.trial import Reason, Trial
from spacetable.games.mars_dice.rules import counting, dice, placing, scoring, terraforming
from spacetable.games.mars_dice.rules.content import TRACKS
from spacetable.games.mars_dice.rules.position import NOBODY

SOURCES = {
    # Translators: these are the parts of a gain, as in "Gains 3 VP: 2 for oxygen, 1 from the space".
    "temperature": N_("{n} for temperature"),
    "oxygen": N_("{n} for oxygen"),
    "oceans": N_("{n} for oceans"),
    "complete": N_("only {n} for what is already complete"),
    "city": N_("{n} for the city"),
    "beside city": N_("{n} for greenery beside it"),
    "beside greenery": N_("{n} for cities beside it"),
    "space": N_("{n} from the space"),
    "other": N_("{n} from cards"),
}
ONE_SOURCE = {
    "temperature": N_("Gains {n} VP by warming Mars"),
    "oxygen": N_("Gains {n} VP by raising oxygen"),
    "oceans": N_("Gains {n} VP by adding to the oceans"),
    "complete": N_("Gains only {n} VP, as that parameter is complete"),
    "city": N_("Gains {n} VP for the city"),
}


def reasons(trial: Trial) -> Iterator[Reason]:
    for part in (_track, _ribbons, _milestones, _awards, _ending):
        yield from part(trial)


def _sources(trial: Trial) -> Counter[str]:
    parts: Counter[str] = Counter()
    for event in trial.told("raised"):
        parts[event.data["subject"]] += terraforming.STEP_VP
    parts["complete"] = trial.count("topped_up")
    content = trial.before.content
    for step in trial.steps:
        if step.task.verb == "space":
            tile, space = step.task.effect.subject, content.spaces[content.space_numbers[step.words[1]]]
            own = placing.CITY_VP if tile == "city" else 0
            parts["city"] += own
            parts[f"beside {tile}"] += step.points - own
            parts["space"] += sum(effect.amount.number for effect in space.bonus if effect.verb == "vp")
    return +parts


def _track(trial: Trial) -> Iterator[Reason]:
    _, gain = trial.gettext, trial.now.vp - trial.was.vp
    if gain <= 0:
        return
    parts = _sources(trial)
    if whole := [source for source in ONE_SOURCE if parts[source] == gain]:
        yield 3 + gain, _(ONE_SOURCE[whole[0]]).format(n=gain)
    elif parts and parts.total() <= gain:
        parts["other"] = gain - parts.total()
        told = ", ".join(_(SOURCES[source]).format(n=n) for source, n in parts.items() if n)
        yield 3 + gain, _("Gains {n} VP: {parts}").format(n=gain, parts=told)
    else:
        yield 3 + gain, _("Gains {n} VP").format(n=gain)
    for score in trial.before.content.thresholds[trial.was.picks :]:
        if trial.was.vp < score <= trial.now.vp and trial.before.bonus_stack:
            yield 4, _("Reaches {n} VP, which earns a bonus card").format(n=score)


def _ribbons(trial: Trial) -> Iterator[Reason]:
    gain = scoring.ribbons(trial.after, trial.seat) - scoring.ribbons(trial.before, trial.seat)
    if gain > 0:
        yield 2.5 + gain, trial.gettext("Adds {n} VP to your ribbons, scored at the end").format(n=gain)
    for card in trial.now.cards[len(trial.was.cards) :]:
        if card.end_vp.count and not gain:
            yield 2.5, trial.gettext("Scores at the end: {points}").format(points=trial.words.ribbon(card))


def _milestones(trial: Trial) -> Iterator[Reason]:
    _, seat = trial.gettext, trial.seat
    for slot, milestone in enumerate(trial.before.deal.milestones):
        was, now = (counting.gap(each, seat, milestone.condition) for each in (trial.before, trial.after))
        owner, name = trial.after.claims[slot], trial.words.title(milestone)
        if trial.before.claims[slot] != NOBODY or now >= was:
            continue
        # The player on turn has the first claim, once the action is over.
        if owner == seat or (owner == NOBODY and not now and seat == trial.before.active):
            yield 9, _("Claims the {name} milestone, worth 4 VP").format(name=name)
        elif owner == NOBODY and 0 < now <= 3:
            yield 3.4 - now * 0.7, _("Comes within {n} of the {name} milestone").format(n=now, name=name)


def _awards(trial: Trial) -> Iterator[Reason]:
    _, seat = trial.gettext, trial.seat
    for resource in trial.before.deal.awards:
        had, has = (counting.symbols(each, seat, resource) for each in (trial.before, trial.after))
        if has == had:
            continue
        was, now = scoring.award(trial.before, resource), scoring.award(trial.after, resource)
        weight, alone = 3.2 + (now[seat] - was[seat]) / 5, now.count(scoring.FIRST_VP) == 1
        if now == was:
            weight, text = 1.9, _("Raises your count for the {resource} award to {count}")
        elif len(now) == 1:
            weight, text = weight + 3, _("Secures {n} VP from the {resource} award")
        elif now[seat] == scoring.FIRST_VP and alone:
            text = _("Takes the lead for the {resource} award")
        elif now[seat] == scoring.FIRST_VP:
            text = _("Shares the lead for the {resource} award")
        else:
            text = _("Holds second place for the {resource} award")
        yield weight, text.format(resource=trial.words.name(dice.RESOURCES[resource]), count=has, n=now[seat])


def _ending(trial: Trial) -> Iterator[Reason]:
    _, was, now = trial.gettext, trial.before.completed(), trial.after.completed()
    if not trial.told("raised"):
        return
    if trial.before.seats == 1:
        if was < now == len(TRACKS):
            yield 20, _("Completes Mars, which wins the game")
    elif was < 2 <= now and trial.before.last_turns == NOBODY:
        yield 20, _("Completes a second parameter, so everyone has one last turn")
