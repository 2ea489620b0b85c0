"""What a child knows, and what to ask next. docs/learning.md explains it."""
