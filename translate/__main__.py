"""Keep the catalogues in step with the source."""

from typing import Annotated

import typer
from babel import UnknownLocaleError

from spacetable.core import languages
from translate import catalogues, checks, extraction

app = typer.Typer(help=__doc__, add_completion=False, no_args_is_help=True)

Tags = Annotated[list[str] | None, typer.Argument(help="Languages, such as nl. By default, all of them.")]


@app.command()
def start(tag: Annotated[str, typer.Argument(help="A language's tag, such as de or pt-BR.")]) -> None:
    """Make the empty catalogues of a new language."""
    try:
        tag = str(languages.locale(tag)).replace("_", "-") if "-" in tag or "_" in tag else tag.lower()
        languages.locale(tag)
    except (ValueError, UnknownLocaleError):
        raise typer.BadParameter(
            f"{tag!r} is not the tag of a known language, such as de or pt-BR."
        ) from None
    if tag in languages.available():
        raise typer.BadParameter(f"Spacetable already has {tag}.")
    _update(tag)


@app.command()
def update(tags: Tags = None) -> None:
    """Add the source's new messages to the catalogues, and drop those that are gone."""
    for tag in _known(tags):
        _update(tag)


@app.command()
def check(tags: Tags = None) -> None:
    """List what is missing or wrong. The exit status is 1 if anything is."""
    found = [
        f"{tag} {domain}: {checks.describe(*problem)}"
        for tag in _known(tags)
        for domain, folder in extraction.folders().items()
        for problem in checks.problems(extraction.templates()[domain], catalogues.read(folder / f"{tag}.po"))
    ]
    typer.echo("\n".join(found) or "Everything is translated.")
    raise typer.Exit(1 if found else 0)


def _known(tags: list[str] | None) -> list[str]:
    ours = [tag for tag in languages.available() if tag != languages.SOURCE]
    for tag in tags or ():
        if tag not in ours:
            raise typer.BadParameter(f"{tag!r} has no catalogues. These have: {', '.join(ours)}.")
    return tags or ours


def _update(tag: str) -> None:
    for domain, folder in extraction.folders().items():
        path, template = folder / f"{tag}.po", extraction.templates()[domain]
        catalogue = catalogues.updated(template, catalogues.read(path))
        catalogues.write(path, catalogue)
        left = len(list(checks.problems(template, catalogue)))
        typer.echo(f"{path.relative_to(extraction.ROOT)}: {left} of {len(template)} to do")


if __name__ == "__main__":
    app(prog_name="python -m translate")
