"""The rulebook, the aid and the cards at the table, as a reader meets them."""

import re

import pytest
from browser.player import DESKTOP, PHONE
from moon21.positions import new_game
from playwright.sync_api import expect
from random_games import every_game
from star_architect.scenes import scene

from spacetable.web.pages.rulebook import ENDINGS, rulebook_of

pytestmark = pytest.mark.slow

STAR = "/games/star-architect/rules"
LENGTHEN = """() => {
    const texts = document.createTreeWalker(document.getElementById("aid-sections"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode, text = node.data.trim();
        if (text.length > 5) node.data += ` ${text.slice(0, Math.ceil(0.4 * text.length))} `;
    }
}"""
# Language, what is typed, a text, and the words of it that are marked.
SEARCHES = [
    ("en", "COMPANIES bid", "A company, bidding, compares.", ["company", "bidding"]),
    ("en", "die", "Roll the dice.", ["dice"]),
    ("en", "m2", "M2 M24", ["M2"]),
    ("en", "station", "A state of static.", []),
    ("en", "tile (nowhere", "A tile.", []),
    ("ru", "отсеками ведет", "Шлюз ведёт в отсек.", ["ведёт", "отсек"]),
    ("ru", "энергия ставки", "Больше энергии и ставок.", ["энергии", "ставок"]),
    ("pt", "acao", "Duas ações, ou uma Ação, acabam.", ["ações", "Ação"]),
    ("nl", "tegels grondstof", "Een oceaantegel en grondstoffen.", ["oceaantegel", "grondstoffen"]),
]


def title_of(cited):
    return rulebook_of("star-architect").find(cited).title


def card_shows(player, cited):
    expect(player.page.locator("#rule-card[open] #rule-title")).to_have_text(title_of(cited))


def sit_to_build(player):
    player.open(scene("building"))
    player.press("#lift")


def test_the_book_is_searched_and_linked_to(any_player):
    page = any_player.page
    page.goto(f"{any_player.url}{STAR}#S44")
    expect(page.locator(".cited h3")).to_have_text(title_of("S44"))
    expect(page.locator(".cited h3")).to_be_in_viewport()
    page.fill("#rule-search", "s44")
    assert page.locator(".book-rule h3:visible").all_inner_texts() == [title_of("S44")]
    page.fill("#rule-search", "zeppelin")
    assert "Nothing matches" in any_player.text("#rule-count")
    page.fill("#rule-search", "Airlocks")
    page.reload()
    assert page.url.endswith("?q=Airlocks")
    assert {word.lower() for word in page.locator("mark").all_inner_texts()} == {"airlock", "airlocks"}
    page.goto(f"{page.url}#guards")  # which the search had hidden
    expect(page.locator(".cited h3")).to_be_in_viewport()
    assert page.input_value("#rule-search") == ""
    if any_player.touch:
        any_player.press_button("Contents")
    any_player.press("#book-contents [href='#stars']")
    expect(page.locator(".cited h3")).to_have_text(title_of("stars"))


def test_the_search_knows_the_forms_of_words_in_each_language(player):
    player.page.goto(player.url + STAR)
    for language, asked, text, wanted in SEARCHES:
        marked = player.page.evaluate(
            """async ([endings, asked, text]) => {
                const root = document.createElement("div"), box = document.getElementById("rule-search");
                root.innerHTML = `<div data-entry><p data-words>${text}</p></div>`;
                [box.dataset.endings, box.value] = [endings, asked];
                (await import("/static/rule_search.js")).search(root);
                return [...root.querySelectorAll("mark")].map((mark) => mark.textContent);
            }""",
            [ENDINGS[language], asked, text],
        )
        assert marked == wanted, asked


@every_game
def test_the_book_fits_a_phone_and_the_aid_prints_on_one_page(sit_down, name):
    player = sit_down(PHONE, color_scheme="dark")
    page = player.page
    for part in ("rules", "aid"):
        page.goto(f"{player.url}/games/{name}/{part}")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert player.grave_findings() == []
    page.evaluate(LENGTHEN)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    expect(page.locator(".aid-paper")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("#aid-sections h3").first).to_have_css("color", "rgb(0, 0, 0)")


def test_a_card_leaves_the_draft_and_the_zoom_as_they_were(sit_down):
    player = sit_down(DESKTOP)
    page = player.page
    sit_to_build(player)
    player.press(".held.open")
    player.press_button("Zoom in")
    before = page.get_attribute("[data-zoom]", "viewBox"), player.text("#decision")
    icon = page.locator(".status [data-rule]").first
    icon.hover()
    expect(icon).to_have_attribute("title", re.compile("Click to read the rule"))
    player.press(icon)
    card_shows(player, icon.get_attribute("data-rule"))
    assert player.grave_findings() == []
    page.keyboard.press("Escape")
    expect(page.locator("#rule-card")).to_be_hidden()

    inner = page.locator(".held.picked .sign").first
    inner.click(button="right")
    card_shows(player, inner.get_attribute("data-rule"))
    page.mouse.click(5, 5)
    expect(page.locator("#rule-card")).to_be_hidden()

    page.locator("#prompt").press("i")
    expect(page.locator("#rule-in-sight")).to_contain_text(title_of("markers"))
    page.keyboard.type("S44")
    page.locator("#rule-card li button:visible").press("Enter")
    card_shows(player, "S44")
    player.press("#rule-close")
    assert (page.get_attribute("[data-zoom]", "viewBox"), player.text("#decision")) == before
    assert page.locator(".held.picked").count() == 1


def test_a_drag_that_starts_on_an_icon_of_the_map_asks_nothing(player):
    page = player.page
    player.open(new_game())
    player.press("#tab-map")
    player.press_button("Zoom in")
    asked = []
    page.on("request", lambda request: "/rules/card" in request.url and asked.append(request.url))
    box = page.locator("#hexes .port").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"], box["y"], steps=4)
    page.mouse.up()
    page.locator("#hexes .port").click(force=True)
    expect(page.locator("#rule-card")).to_be_visible()
    assert len(asked) == 1
    assert page.locator("#hexes .port").bounding_box() != box


def test_a_refusal_leads_to_its_rule_whether_the_page_or_the_server_gives_it(player):
    page = player.page
    sit_to_build(player)
    barred = page.locator("[data-why-rule][aria-disabled]:visible").first
    barred.click(force=True)
    player.press_button("Read the rule")
    card_shows(player, barred.get_attribute("data-why-rule"))
    player.press("#rule-close")
    page.eval_on_selector("#choices [data-moves*=pass]", """button => button.dataset.moves = '["bid 3"]'""")
    with page.expect_response(lambda response: response.status == 422) as refused:
        player.press("#choices [data-moves*=bid]")
    player.press_button("Read the rule")
    card_shows(player, refused.value.json()["rule"])


def test_on_a_phone_a_long_press_or_what_is_this_asks_and_a_tap_still_plays(sit_down):
    player = sit_down(PHONE)
    page = player.page
    sit_to_build(player)
    version = page.get_attribute("#table", "data-version")
    icon = page.locator(".held.open .sign").first
    icon.scroll_into_view_if_needed()
    rule, box = icon.get_attribute("data-rule"), icon.bounding_box()
    finger = page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    card_shows(player, rule)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.press_button("All rules")
    player.press("#rule-card [data-rule-point]")
    player.press("#choices [data-moves*=pass]")
    player.press(icon)
    card_shows(player, rule)
    player.press("#rule-close")
    assert page.locator(".held.picked").count() == 0
    assert page.get_attribute("#table", "data-version") == version
    player.press(icon)
    expect(page.locator(".held.picked")).to_have_count(1)
    expect(page.locator("#rule-card")).to_be_hidden()
