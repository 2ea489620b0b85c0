"""Bots for Numerus, which see only views, and games between them."""
