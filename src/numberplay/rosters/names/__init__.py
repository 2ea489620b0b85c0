"""From a cell or a line to what a child is called."""
