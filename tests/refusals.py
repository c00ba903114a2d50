"""Finding the refusals that a game's rules can give, to show that the tests reach each."""

import ast
from importlib import resources


def unreached(package, errors):
    """The rule and message of each refusal in the package that is not among `errors`."""
    written = set(refusals_in(package))
    assert written
    return written - {(rule, error.message) for error in errors for rule in (error.rule, None)}


def refusals_in(package):
    """The rule and message of each `Refusal(...)`. A rule that is worked out is given as `None`."""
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
    return [ast.literal_eval(node)]
