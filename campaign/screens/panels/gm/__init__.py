"""The panels that only the GM's live screen has."""
