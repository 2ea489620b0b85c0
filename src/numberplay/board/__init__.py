"""A class that plays on the projector alone, and six weeks of starters for each year group."""
