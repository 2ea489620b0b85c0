"""Picture clues, for players who cannot read or who share no language."""
