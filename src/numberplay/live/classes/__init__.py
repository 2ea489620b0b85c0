"""Classes at work. Their tables are ordinary rooms."""
