"""Decks: what one is, its file, making one, and those that come with the game."""
