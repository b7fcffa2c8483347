"""The language that a GM writes house rules in: reading it, reading it back, and running it."""
