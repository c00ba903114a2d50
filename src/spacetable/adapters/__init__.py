"""The games in the interfaces of PettingZoo and OpenSpiel. Nothing here knows a game by name."""
