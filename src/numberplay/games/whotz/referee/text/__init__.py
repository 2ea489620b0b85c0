"""From typed text to words."""
