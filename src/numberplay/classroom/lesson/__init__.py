"""The lesson that is open: its tables, teams and time."""
