"""What a game is: the protocols, events, chance, records and the registry."""
