"""One team's turn, from the first tiles to its score."""
