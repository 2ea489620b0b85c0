"""Bots for Whotz, which see only views, and games between them."""
