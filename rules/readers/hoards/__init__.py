"""Treasure, as modules and notes describe it."""
