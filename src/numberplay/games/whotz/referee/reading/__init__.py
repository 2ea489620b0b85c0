"""From words to the number that they stand for."""
