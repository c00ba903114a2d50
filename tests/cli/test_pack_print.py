from pdfs import open_pdf

from spacetable import packs


def test_a_pack_or_a_games_own_set_is_printed(command, tmp_path):
    packs.write_pack(packs.shipped_pack("star-architect"), tmp_path / "mine")
    for source in ("star-architect", tmp_path / "mine"):
        out = tmp_path / "cards.pdf"
        out.unlink(missing_ok=True)
        command("pack", "print", source, "-o", out, "--only", "C01, c02", "--players", "2", "--no-backs")
        _, cards = open_pdf(out.read_bytes())
        said = cards.get_textpage().get_text_range()
        assert [said.count(each) for each in ("C01", "C02", "C03")] == [1, 1, 0]


def test_what_cannot_be_printed_is_refused(command, tmp_path):
    out = tmp_path / "cards.pdf"
    assert "has no cards" in command("pack", "print", "21moon", "-o", out).refusal
    assert "nowhere" in command("pack", "print", tmp_path / "nowhere", "-o", out).refusal
    assert "must end in .pdf" in command("pack", "print", "mars-dice", "-o", tmp_path / "cards.csv").refusal
    assert not list(tmp_path.iterdir())


def test_the_file_is_named_after_the_pack_and_a_second_deck_is_explained(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "about.csv").write_text("Game,Mode\nstar-architect,add")
    rows = "Id,Name,Airlocks,Copies,Effect\nX1,Shed,N,3,storage 1"
    (tmp_path / "mine" / "compartments.csv").write_text(rows)

    def cover():
        page = open_pdf((tmp_path / "mine-print.pdf").read_bytes())[0]
        return " ".join(page.get_textpage().get_text_range().split())

    assert "marked “3–4”: 3." in command("pack", "print", "mine", "--changed").out
    for words in ("Pages 3–4: 6 cards", "marked “3–4”: 3.", "Page 5: other pieces"):
        assert words in cover()
    assert "3–4" not in command("pack", "print", "mine", "--changed", "--players", "2").out
    assert "second copies" not in cover()
