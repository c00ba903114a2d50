"""A review as a page: the server's, and the one file that `spacetable review --html` writes."""

import base64
from functools import partial

from litestar import Response, get
from litestar.concurrency import sync_to_thread
from litestar.params import FromPath

from spacetable import markup
from spacetable.core import documents, languages, records, registry
from spacetable.lab.report import VERDICTS, Decision, Report
from spacetable.tables import Table
from spacetable.tables.coach import check_reviewable
from spacetable.web.callers import AnyRequest, TheHost
from spacetable.web.coaching import coach_of
from spacetable.web.language import translations_for
from spacetable.web.pages import coach
from spacetable.web.pages.race import race
from spacetable.web.pages.rendering import knowing_browser, page
from spacetable.web.site import TABLE_PATHS

STYLESHEETS = ("base.css", "sheets.css", "review.css")


@get([f"{path}/review" for path in TABLE_PATHS])
async def review_page(request: AnyRequest, host: TheHost, table_id: FromPath[str]) -> Response[str]:
    return knowing_browser(request, await sync_to_thread(lambda: _drawn(request, host.table(table_id))))


def _drawn(request: AnyRequest, table: Table) -> Response[str]:
    check_reviewable(table)
    game, review = registry.find_game(table.state.setup.game), coach_of(request).finished_review(table)
    report = review and Report(table.state, review, translations_for(request, game.name))
    if report and "file" in request.query_params:
        name = {"Content-Disposition": f'attachment; filename="{game.name}-{table.id[:6]}-review.html"'}
        return Response(as_file(report), media_type="text/html", headers=name)
    return page(
        request,
        "review.html",
        game=game,
        table=table,
        table_path=request.url.path.removesuffix("/review"),
        second_try=partial(coach.second_try, table),
        **(_findings(report, table.winners) if report else {"report": None}),
    )


def as_file(report: Report) -> str:
    """A page that needs no server. Each try again is the game up to there, as a file to import."""

    def position(decision: Decision) -> str:
        record = documents.encode_document(records.to_document(report.state_before(decision)))
        return "data:application/json;base64," + base64.b64encode(record).decode()

    words = languages.translations(languages.language_of(report.translations))
    template = markup.environment("spacetable.web", words).get_template("review_file.html")
    return template.render(
        game=registry.find_game(report.state.setup.game),
        styles="".join(markup.package_text("spacetable.web", f"static/{name}") for name in STYLESHEETS),
        table_path=None,
        position=position,
        **_findings(report, report.state.winners()),
    )


def _findings(report: Report, winners: list[int]) -> dict[str, object]:
    review = report.review
    shares = [[100 * chance for chance in review.chances_at(at)] for at in range(len(review.moves) + 1)]
    return {
        "report": report,
        "winners": winners,
        "chart": race(shares, report.chapters, levels=range(0, 101, 25)),
        "verdicts": VERDICTS,
    }
