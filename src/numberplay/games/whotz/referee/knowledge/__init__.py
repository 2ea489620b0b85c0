"""The facts that the referee knows."""
