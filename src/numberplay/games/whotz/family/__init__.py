"""A family's own facts."""
