class Refusal(ValueError):
    """Something that cannot be done, with a message fit to show the person who tried."""
