"""Rooms at work."""
