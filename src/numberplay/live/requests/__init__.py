"""The requests that are not moves. Every host serves the one table in `table.py`."""
