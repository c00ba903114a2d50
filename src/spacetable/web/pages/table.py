"""The table's page, and the same drawing again for each change or pick."""

from collections.abc import Mapping, Sequence
from functools import partial

from litestar import Response, get
from litestar.concurrency import sync_to_thread
from litestar.di import NamedDependency
from litestar.params import FromPath

from spacetable.core import registry
from spacetable.core.drawing import Scene
from spacetable.core.errors import N_
from spacetable.lab.report import VERDICTS
from spacetable.tables import CannotUndo, Host, NeedsAgreement, Table, orders
from spacetable.tables.coach import gives_hints, has_coach
from spacetable.web.callers import AnyRequest
from spacetable.web.language import translations_for
from spacetable.web.pages import calculator, coach, company, lesson, lobby, solo, story
from spacetable.web.pages.front import age_of, saved_tables
from spacetable.web.pages.race import Race, race
from spacetable.web.pages.rendering import knowing_browser, page
from spacetable.web.pages.viewer import pause_before_forced_move, viewer_at
from spacetable.web.site import TABLE_PATHS, base_url

LOG_LINES = 120
DRAFT_PREFIX = "draft."
ORDER_PREFIX = "order_"
RESULT_TAB = "result"
UNDO_IN_THE_PAST = N_("You are looking back. Undo takes back the latest move, so go there first.")


@get(TABLE_PATHS)
async def table_page(
    request: AnyRequest, host: NamedDependency[Host], table_id: FromPath[str]
) -> Response[str]:
    drawn = await sync_to_thread(lambda: _drawn(request, host, host.table(table_id), "table.html"))
    return knowing_browser(request, drawn)


@get([f"{path}/regions" for path in TABLE_PATHS])
async def table_regions(
    request: AnyRequest, host: NamedDependency[Host], table_id: FromPath[str]
) -> Response[str]:
    return await sync_to_thread(lambda: _drawn(request, host, host.table(table_id), "regions.html"))


def _position_asked_for(query: Mapping[str, str], last: int) -> int:
    at = query.get("at", "")
    return min(int(at), last) if at.isascii() and at.isdigit() and len(at) < 9 else last


def _draft(query: Mapping[str, str], table: Table) -> dict[str, str]:
    """A draft answers one version, like a move. What is picked for a standing order outlasts it."""
    kept = DRAFT_PREFIX if query.get("version") == str(table.version) else DRAFT_PREFIX + ORDER_PREFIX
    return {key.removeprefix(DRAFT_PREFIX): value for key, value in query.items() if key.startswith(kept)}


def _solo(request: AnyRequest, host: Host, table: Table) -> dict[str, object]:
    state, setup = table.state, table.state.setup
    rating = solo.rating_of(setup.game, setup.rules, state.scores(), state.winners(), setup.pack)
    return {
        "rating": rating and translations_for(request, setup.game).gettext(rating),
        "code": solo.deal_code(table),
        "results": [] if setup.pack else solo.results(saved_tables(request, host), setup.game),
        "age": partial(age_of, request),
        "site": base_url(request),
    }


def _race(table: Table, chapters: Sequence[story.Told]) -> Race:
    scores = [table.timeline.checkpoints[0].scores(), *(step.scores for step in table.steps)]
    return race(scores, [(told.at, told.line.chapter) for told in chapters])


def _drawn(request: AnyRequest, host: Host, table: Table, template: str) -> Response[str]:
    if not table.has_started:
        return lobby.drawn(request, host, table, request.path_params.get("token"))
    query = dict(request.query_params)
    translations = translations_for(request, table.state.setup.game)
    viewer = viewer_at(table, request.path_params.get("token"), query.get("lifted"))
    game = registry.find_game(table.state.setup.game)
    drawing = game.drawing()
    steps = table.steps
    at = _position_asked_for(query, len(steps))
    live = at == len(steps)
    hindsight = None if live else coach.hindsight(request, table, at, translations)
    fault = hindsight.decision if hindsight and hindsight.decision and hindsight.decision.better else None
    # A finished game has no secrets left, and a fault makes sense only beside the hand that it was made with.
    eyes = fault.judged.seat if fault else viewer.seat
    state = (table.state if live else table.state_at(at)).sample(eyes, 0)
    is_over = live and table.is_over
    playing = live and viewer.seat is not None and not is_over
    in_person = playing and viewer.seat in table.present
    may_move = in_person and table.to_move == viewer.seat and not table.affairs.order_due
    since = story.last_own_move(steps, viewer.seat) if playing else story.next_stop(steps, at, -1)
    first_recent = story.next_stop(steps, since, -1) if playing else since
    recent = story.events_between(table, eyes, first_recent + 1, at)
    past = story.events_between(table, eyes, 0, at)
    bots = [number for number, seat in enumerate(table.seats) if seat.bot]
    given = orders.of_the_game(table, viewer.seat) if in_person else None
    may_ask = may_move and len(table.legal_moves) > 1 and gives_hints(table)
    has_asked = may_ask and query.get("hint") == str(table.version)
    advice = coach.advice(request, table, state, translations) if has_asked else None
    marked = [fault.line] if fault else [hint.moves for hint, _ in advice.hints] if advice else []
    draft = _draft(query, table)
    picture = drawing.draw(
        Scene(state, eyes, may_move, draft, past, recent, translations, bots, given, marked)
    )
    # One line more than is shown tells whether the log is cut.
    most_lines = None if "all" in query else LOG_LINES + 1
    log = story.tell_last(table, viewer.seat, drawing, translations, at, most_lines)
    lines = log if "all" in query else log[-LOG_LINES:]
    told = [] if live and not is_over else story.tell(table, viewer.seat, drawing, translations)
    chapters = [each for each in told if each.line.chapter]
    focus = RESULT_TAB if is_over else picture.focus
    # A tab that the viewer picked stays until the game calls them elsewhere.
    cue = f"{focus}-{viewer.seat if may_move else ''}"
    tabs = {focus, "log", *(panel.name for panel in picture.stage)}
    tab = query["tab"] if query.get("cue") == cue and query.get("tab") in tabs else focus
    undo_refusal = table.undo_refusal(viewer.undo_seat) if live else CannotUndo(UNDO_IN_THE_PAST)
    return page(
        request,
        template,
        game=game,
        table=table,
        viewer=viewer,
        state=state,
        picture=picture,
        at=at,
        live=live,
        is_over=is_over,
        company=company.of(request, host, table, viewer.seat, viewer.token, "all" in query),
        may_ask_to_undo=isinstance(undo_refusal, NeedsAgreement),
        may_move=may_move,
        may_ask=may_ask,
        advice=advice,
        drafting=bool(draft),
        may_review=is_over and bool(steps) and has_coach(table),
        hindsight=hindsight,
        verdicts=VERDICTS,
        second_try=fault and coach.second_try(table, fault),
        calculator_link=calculator.link_to(state),
        lesson=lesson.shown(request, table, viewer.seat) if live else None,
        forced=str(table.legal_moves[0]) if may_move and len(table.legal_moves) == 1 else None,
        pause=pause_before_forced_move(table),
        before=story.next_stop(steps, at, -1),
        after=story.next_stop(steps, at, 1),
        since=since,
        playing=playing,
        log=lines,
        first_news=story.first_news(lines, since),
        log_is_cut=len(log) > LOG_LINES and "all" not in query,
        chapters=chapters,
        cue=cue,
        focus=focus,
        tab=tab,
        cannot_undo=undo_refusal and undo_refusal.translated(translations.gettext),
        tally=drawing.tally(state, translations) if is_over else None,
        solo=_solo(request, host, table) if is_over and len(table.seats) == 1 else None,
        race=_race(table, chapters) if is_over and steps else None,
    )
