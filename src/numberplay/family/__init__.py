"""A family: its children's records, and what it has made to play with."""
