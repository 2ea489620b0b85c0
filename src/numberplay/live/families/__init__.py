"""Families in the store, and what passes between them and rooms."""
