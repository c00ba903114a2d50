"""What every game's tests ask of a refusal, and finding all that its rules can give."""

import ast
from importlib import resources

import pytest

import spacetable


def legal(state, prefix=""):
    return [text for text in map(str, state.legal_moves()) if text.startswith(prefix)]


def refused(state, move, *, in_record=False, unseen=lambda state: None):
    """The error with which a move is refused, having checked that it is not listed and changes nothing.

    `unseen` copies what no view shows.
    """

    def all_of_it():
        views = [state.view(seat) for seat in range(len(state.setup.players))]
        return views, state.history(), legal(state), unseen(state)

    before = all_of_it()
    with pytest.raises(spacetable.IllegalMove) as caught:
        (state.replay if in_record else state.apply)(move)
    assert all_of_it() == before
    assert move not in legal(state)
    return caught.value


def unreached(package, errors):
    """The rule and message of each refusal in the package that is not among `errors`."""
    written = set(refusals_in(package))
    assert written
    return written - {(rule, error.message) for error in errors for rule in (error.rule, None)}


def refusals_in(package):
    """The rule and message of each `Refusal(...)`. One that is worked out is given as `None`."""
    for file in resources.files(package).iterdir():
        if file.name.endswith(".py"):
            nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
            tables = {
                ast.unparse(node.target): node.value for node in nodes if isinstance(node, ast.AnnAssign)
            }
            for node in nodes:
                if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refusal":
                    rule = getattr(node.args[0], "value", None)
                    yield from ((rule, message) for message in messages_of(node.args[1], tables))


def messages_of(node, tables):
    """A message is written in place, or picked from a list of `N_(...)`."""
    if isinstance(node, ast.Subscript):
        return [ast.literal_eval(call.args[0]) for call in tables[ast.unparse(node.value)].elts]
    return [node.value if isinstance(node, ast.Constant) else None]
