"""Finding the messages in the source."""

import io
from contextlib import redirect_stderr
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg

from spacetable.core import languages, registry

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "spacetable"
SHARED = "shared"


def folders() -> dict[str, Path]:
    """Where the catalogues of each domain are: the shared code, and each game of this checkout."""
    found = {
        SHARED: languages.folder_of(None).resolve(),
        **{game: languages.folder_of(game).resolve() for game in registry.games()},
    }
    imported = found[SHARED].parent  # it may be a wheel's copy, which must be neither read nor written
    return {
        domain: PACKAGE / path.relative_to(imported)
        for domain, path in found.items()
        if path.is_relative_to(imported)
    }


@cache
def templates() -> dict[str, Catalog]:
    """Each domain's messages, in the order of the source."""
    with (ROOT / "babel.cfg").open(encoding="utf-8") as file:
        methods, options = parse_mapping_cfg(file)  # type: ignore[no-untyped-call]
    homes = {path.resolve().parent: domain for domain, path in folders().items()}
    found = {domain: Catalog() for domain in homes.values()}
    # Babel warns of any f-string among an error's details. A test looks for those that matter.
    with redirect_stderr(io.StringIO()):
        messages = list(
            extract_from_dir(
                PACKAGE, methods, options, comment_tags=["Translators:"], strip_comment_tags=True
            )
        )
    for name, line, text, comments, context in messages:
        domain = next(homes[path] for path in (PACKAGE / name).resolve().parents if path in homes)
        found[domain].add(text, None, [(name, line)], auto_comments=comments, context=context)
    return found
