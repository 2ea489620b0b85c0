"""The parts of a step: each way in which a room changes."""
