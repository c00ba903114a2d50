"""What the pages and every game's drawing share: Jinja, and controls made from an engine's moves."""

from spacetable.markup.controls import Control, Controls, Why
from spacetable.markup.jinja import environment, package_text, symbols

__all__ = ["Control", "Controls", "Why", "environment", "package_text", "symbols"]
