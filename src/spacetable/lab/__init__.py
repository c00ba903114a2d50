"""Experiments that take many games. Nothing here knows a game by name."""
