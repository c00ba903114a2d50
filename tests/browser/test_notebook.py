"""A state's picture among a notebook's other output."""

import pytest
from playwright.sync_api import expect
from random_games import play_on

import spacetable

NOTEBOOK = "<style>svg, label { display: none }</style><p class='card stage'>Mine</p>"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["21moon", "mars-dice", "star-architect"])
def test_styles_cross_neither_way_and_each_picture_has_tabs_of_its_own(browser, name):
    state = play_on(spacetable.new_game(name, ["Ada", "Bo"], 1), 60)
    with browser.new_page(viewport={"width": 1000, "height": 1600}) as page:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        styles = "element => [...getComputedStyle(element)].map(name => getComputedStyle(element)[name])"
        page.set_content(NOTEBOOK)
        alone = page.locator("p").evaluate(styles)
        page.set_content(NOTEBOOK + state._repr_html_() * 2)
        assert page.locator("p").evaluate(styles) == alone
        first, second = (page.frame_locator("iframe").nth(number) for number in (0, 1))
        first.locator("label", has_text="Players").click()
        expect(first.get_by_role("region", name="Players", exact=True)).to_contain_text("Ada")
        expect(second.get_by_role("region", name="Players", exact=True)).to_be_hidden()
        expect(second.locator(".stage:visible svg:visible").first).to_be_visible()
        expect(second.get_by_role("button")).to_have_count(0)
        assert asked == []
