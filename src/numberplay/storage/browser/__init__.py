"""The store of the static site, in the IndexedDB of a browser."""
