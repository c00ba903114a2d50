"""The workshop, as somebody who knows spreadsheets uses it."""

import re

import openpyxl
import pytest
from browser.player import DESKTOP, PATIENCE, PHONE, Player
from pdfs import open_pdf
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
expect.set_options(timeout=PATIENCE)

NAME = "Zed <the> Bold"


def enter(player):
    player.page.goto(f"{player.url}/workshop/star-architect")
    player.page.wait_for_selector("#workshop[data-ready][data-verdict]")


def download(player, button, path):
    with player.page.expect_download() as coming:
        player.press_button(button)
    coming.value.save_as(path)
    return path


def test_a_card_added_in_a_workbook_is_opened_checked_played_judged_and_printed(player, tmp_path):
    page = player.page
    page.goto(f"{player.url}/?game=star-architect")
    page.locator("form").get_by_role("link", name="Card workshop").click()
    page.wait_for_selector("#workshop[data-ready]")
    player.press_button("Download")
    book = openpyxl.load_workbook(path := download(player, "As a workbook", tmp_path / "mine.xlsx"))
    heroes, card = book["heroes"], {"Id": "H99", "Name": NAME, "Minimum bid": 2, "Effect": "gaurd"}
    heroes.insert_rows(2, 2)
    for heading in heroes[1]:
        heroes.cell(3, heading.column, card.get(heading.value))
    book.save(path)

    page.set_input_files("#open-files", path)
    expect(page.locator("#fault-rows tr")).to_have_text([re.compile(r"heroes3[A-Z] · Effect.*“guard”")])
    page.locator("#fault-rows button").click()
    page.keyboard.press("Control+a")
    page.keyboard.type("guard")
    page.wait_for_selector("[data-verdict=sound]:not([data-checking])")
    expect(page.locator("#live-face svg")).to_have_attribute("aria-label", re.compile(NAME))
    assert player.grave_findings() == []

    player.press("[data-view=play]")
    page.uncheck("#in-sight input")
    player.press_button("Start Star Architect")
    player.arrive()
    table = page.get_attribute("#table", "data-id")
    page.goto(player.url)
    expect(page.locator(".saved .own-cards")).to_have_text("mine")

    page.evaluate("indexedDB.deleteDatabase('workshop')")  # so the pack can only come from the table
    page.goto(f"{player.url}/workshop?table={table}")
    expect(page.locator(".tile[data-standing=new]")).to_contain_text(NAME)
    bystander = Player(page.context, player.url, DESKTOP)
    enter(bystander)
    player.press("[data-view=balance]")
    player.press("#study [name=players][value='2']")
    player.press_button("Start the study")
    page.wait_for_selector("#study progress[value]")
    follower = Player(page.context, player.url, DESKTOP)
    enter(follower)
    player.press_button("Stop and report")
    for tab in (player, follower, bystander):
        expect(tab.page.frame_locator("#report iframe").locator("body")).to_contain_text(NAME)
        expect(tab.page.locator("#study .running")).to_have_attribute("hidden", "")
        expect(tab.page.locator("#notice")).to_be_hidden()
    expect(page.locator("#outdated")).to_be_hidden()
    report = download(player, "Download the report", tmp_path / "report.html")
    assert "Zed &lt;the&gt; Bold" in report.read_text(encoding="utf-8")

    player.press("[data-view=print]")
    player.press("#printing [name=changed]")
    pdf = open_pdf(download(player, "Make the PDF", tmp_path / "cards.pdf"))
    printed = " ".join(each.get_textpage().get_text_range() for each in pdf)
    assert NAME in printed
    assert "Saboteur" not in printed

    player.press("[data-view=cards]")
    player.press(".tile[data-standing=new]")
    player.press("#delete-card")
    player.press("[data-view=balance]")
    expect(page.locator("#outdated")).to_be_visible()


def test_a_file_of_only_new_cards_joins_the_shipped_set_and_is_met_in_play(sit_down):
    player = sit_down(PHONE)
    page = player.page
    page.goto(player.url)
    page.get_by_role("link", name="Card workshop").tap()
    page.wait_for_selector("#workshop[data-ready]")
    expect(page.locator("#games [aria-current]")).to_be_in_viewport()
    rows = b"Id,Name,Cost,On play\nZ7,Ice Mine,2 heat,draw 1"
    page.set_input_files("#open-files", {"name": "mine.csv", "mimeType": "text/csv", "buffer": rows})
    player.press_button("Open it again")
    expect(page.locator(".tile[data-standing=new]")).to_contain_text("Ice Mine")
    player.press("#views [data-view=play]")
    player.press("#view-play [value=online]")
    expect(page.locator("#in-sight")).to_be_hidden()
    player.press("#view-play [value=here]")
    player.press("#view-play .primary")
    player.arrive()
    expect(page.locator("#table")).to_contain_text("Ice Mine")


def test_start_leaves_the_bots_descriptions_in_sight_on_a_laptop(player):
    player.page.goto(f"{player.url}/?game=mars-dice")
    levels, start = (
        player.page.locator(f"form:visible > {each}").bounding_box() for each in (".bot-levels", ".primary")
    )
    assert levels["y"] + levels["height"] < start["y"] - 8  # its halo


def test_a_draft_outlasts_a_reload_an_undo_and_being_replaced(sit_down):
    player = sit_down(PHONE, color_scheme="dark")
    page, own = player.page, player.page.locator(".tile[data-standing=new]")
    enter(player)
    player.press("#sheets [data-sheet=heroes]")
    player.press_button("New card")
    page.keyboard.type(NAME)
    expect(page.locator("#editor [aria-invalid]:visible")).not_to_have_count(0)
    assert player.grave_findings() == []
    player.press("#delete-card")
    expect(own).to_have_count(0)
    page.keyboard.press("Control+z")
    page.wait_for_selector("#workshop:not([data-checking])")
    enter(player)
    expect(own).to_contain_text(NAME)
    player.press_button("Open")
    player.press_button("The shipped set")
    page.wait_for_selector("[data-verdict=sound]")
    player.press_button("Close")
    player.press_button("Open")
    player.press("#shelf button")
    expect(page.locator("#fault-rows")).to_contain_text(NAME)


def test_the_column_n_is_in_the_form_only_for_a_card_that_has_it(player, tmp_path):
    page = player.page
    enter(player)
    page.click("#sheets [data-sheet=heroes]")
    page.click("#add-card")
    form = page.locator("form[data-sheet=heroes]")
    expect(form.locator("[data-column=Effect]")).to_be_visible()
    expect(form.locator("[data-column=N]")).to_be_hidden()

    (tmp_path / "about.csv").write_text("Game,Mode\nstar-architect,add")
    (tmp_path / "heroes.csv").write_text("Id,Name,Minimum bid,Effect,N\nH99,Zed,2,draw 2,3")
    page.set_input_files("#open-files", [tmp_path / "about.csv", tmp_path / "heroes.csv"])
    page.locator("#fault-rows tr", has_text="N says 3").locator("button").click()
    form.locator("[data-column=N] input").fill("")
    page.wait_for_selector("[data-verdict=sound]:not([data-checking])")
    expect(form.locator("[data-column=N] input")).to_be_focused()
