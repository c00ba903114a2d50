"""The suite that every game shares. It needs pytest, and docs/new-game.md says what it checks.

    pytest --pyargs spacetable.testing -k NAME-OF-THE-GAME

The tests of an optional part, such as a rulebook, are made only for the games that have it.
"""
