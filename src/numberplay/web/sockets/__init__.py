"""The sockets of rooms and classes."""
