"""Making up legal clues."""
