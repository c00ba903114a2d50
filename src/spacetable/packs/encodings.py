"""Turning a text file's bytes into text. Only the old code pages need any judgement.

General detectors guess badly on a sheet of English with three accented letters, and never say that they
guessed. Russian words are all of high bytes and Western words nearly all ASCII, which settles real packs.
"""

import codecs
import re
from collections import Counter
from collections.abc import Iterable

from spacetable.core.errors import BadInput
from spacetable.packs.tidying import latin

CYRILLIC = "windows-1251"
WESTERN = "windows-1252"
CODE_PAGES = (*(f"windows-{number}" for number in range(1250, 1259)), "cp850", "cp866", "koi8-r", "macintosh")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAME_IN_BOTH = bytes(
    byte
    for byte in range(128, 256)
    if bytes([byte]).decode(CYRILLIC, "replace") == bytes([byte]).decode(WESTERN, "ignore")
)
_WORD = re.compile(rb"[A-Za-z0-9" + bytes(set(range(128, 256)) - set(_SAME_IN_BOTH)) + rb"]+")
_CYRILLIC_WORD = re.compile(r"[0-9]*(?:[А-ЯЁЄІЇҐЎ]{2,}|[А-ЯЁЄІЇҐЎа-яёєіїґў][а-яёєіїґў]+)[0-9]*")  # noqa: RUF001
_WESTERN_WORD = re.compile(r"[a-z0-9à-ïñ-öø-üÿßœºª]+")
_ENOUGH_WORDS = 5000
_CLEAR_LEAD = 3


def unicode_text(data: bytes) -> str | None:
    """The text of a file in UTF-8, -16 or -32, or `None` for one in a code page."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if encoding is None and max(even, odd) > len(start) // 16:
        encoding = "utf-16-le" if odd > even else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise not_text() from None
        return None


def not_text() -> BadInput:
    return BadInput("The file is damaged, or is not text. Save it again as CSV UTF-8.")


def is_in_code_page(data: bytes) -> bool:
    try:
        return unicode_text(data) is None
    except BadInput:
        return False


def needs_choice(data: bytes) -> bool:
    """Quotation marks, dashes and hard spaces are the same in every Windows code page that we tell apart."""
    return not data.translate(None, _SAME_IN_BOTH).isascii()


def code_page(files: Iterable[bytes]) -> str | None:
    """The one that these files are clearly in, if there is one."""
    words = set(_WORD.findall(b" ".join(files)))
    plain = {word.decode().lower() for word in words if word.isascii()}
    votes: Counter[str] = Counter()
    for word in sorted(word for word in words if not word.isascii())[:_ENOUGH_WORDS]:
        votes[_vote(word, plain)] += 1
    for page in (CYRILLIC, WESTERN):
        if votes[page] and votes[page] >= _CLEAR_LEAD * (votes.total() - votes[page] - votes["either"]):
            return page
    return None


def sample(data: bytes, page: str) -> str:
    """The first word that depends on the code page."""
    found = next((word[0] for word in _WORD.finditer(data) if not word[0].isascii()), b"")
    return found.decode(page, "replace")


def _vote(word: bytes, plain: set[str]) -> str:
    russian, western = word.decode(CYRILLIC, "replace"), word.decode(WESTERN, "replace")
    high = sum(byte > 127 for byte in word)
    if _CYRILLIC_WORD.fullmatch(russian):
        return CYRILLIC
    if not re.search(rb"[A-Za-z]", word):
        return "either" if high == 1 else "neither"
    if latin(russian).lower() in plain:  # a keyword with a look-alike letter
        return CYRILLIC
    is_western = _WESTERN_WORD.fullmatch(western.lower()) and not re.search(rb"[\x80-\xff]{3}", word)
    return WESTERN if is_western else "neither"
