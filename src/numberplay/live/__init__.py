"""Rooms and classes at work: load, step, save, show. No socket, HTTP or thread is known here."""
