"""What is told to a grown-up: what a child knows, what they need, and what to play next."""
