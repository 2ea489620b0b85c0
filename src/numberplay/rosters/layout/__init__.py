"""From rows of cells to the ones that hold children."""
