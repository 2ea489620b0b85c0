"""The requests that are answered over HTTP."""
