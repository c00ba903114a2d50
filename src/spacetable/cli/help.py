"""`--help` in a user's words. Left alone, Typer names Python's types and cuts summaries short."""

from typing import Any

from typer.core import TyperArgument, TyperGroup


class PlainHelp(TyperGroup):
    """The class of the outermost group. It needs `rich_markup_mode=None`, in which flags show no type."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        _tidy(self)


class _PlainArgument(TyperArgument):
    def display_type_rich(self, ctx: object) -> None:
        return None

    def get_usage_pieces(self, ctx: object) -> list[str]:
        return [self.display_name_raw if self.required else f"[{self.display_name_raw}]"]


def _tidy(group: TyperGroup) -> None:
    for command in group.commands.values():
        command.short_help = (command.help or "").partition("\n")[0]
        for parameter in command.params:
            if isinstance(parameter, TyperArgument):
                parameter.__class__ = _PlainArgument  # Typer has no setting for the class of arguments
        if isinstance(command, TyperGroup):
            _tidy(command)
