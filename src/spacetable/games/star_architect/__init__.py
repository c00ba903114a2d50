"""Star Architect, a card game of building orbital stations."""
