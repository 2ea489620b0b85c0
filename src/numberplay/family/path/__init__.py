"""The path: five places, thirty days, and what each day opens."""
