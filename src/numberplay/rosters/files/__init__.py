"""From a file of any kind to rows of cells."""
