"""The fouls that can be seen in a typed clue."""
