"""The games. Each is found through the `spacetable.games` entry points."""
