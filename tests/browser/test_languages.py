"""The language picker."""

import pytest
from browser.player import PHONE
from playwright.sync_api import expect

PICKER = "select[data-language]"


@pytest.mark.slow
def test_a_choice_overrules_the_browser_and_keeps_the_reader_at_the_table(sit_down):
    player = sit_down(PHONE, locale="ru-RU")
    page = player.page
    page.goto(player.url)
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    page.select_option(PICKER, label="English")
    page.get_by_role("button", name="Start 21Moon").click()
    player.arrive()
    table = page.url
    player.press_button("Menu")
    page.select_option(PICKER, label="Nederlands")
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    assert page.url == table
    page.goto(player.url)
    expect(page.locator(PICKER)).to_have_value("nl")
