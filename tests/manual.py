"""The manual's pages and their Python examples, as the reader sees them."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@dataclass(frozen=True)
class Example:
    page: str
    number: int
    code: str

    @property
    def file_name(self):
        """An example that begins with `# name.py` is meant to be saved as that."""
        named = re.match(r"# (\w+\.py)\n", self.code)
        return named[1] if named else f"{re.sub(r'[^a-z0-9]', '_', self.page.lower())}_{self.number}.py"

    def save(self, folder):
        """Short examples take `import spacetable` for granted."""
        taken_for_granted = "spacetable." in self.code and not re.search(
            r"^import spacetable", self.code, re.M
        )
        path = folder / self.file_name
        path.write_text("import spacetable\n" * taken_for_granted + self.code, encoding="utf-8")
        return path


def text_of(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


EXAMPLES = [
    Example(page.stem, number, code)
    for page in PAGES
    for number, code in enumerate(
        re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.S | re.M), 1
    )
]


def example(file_name):
    [found] = [each for each in EXAMPLES if each.file_name == file_name]
    return found
