import secrets
from random import Random, SystemRandom

ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
KEY_LENGTH = 12


def new_key(chance: Random | None = None) -> str:
    """A record's name in links and stored data. It says nothing of how many others exist."""
    return "".join((chance or SystemRandom()).choices(ALPHABET, k=KEY_LENGTH))


def new_token() -> str:
    """The secret part of a link that lets someone in."""
    return secrets.token_hex(16)
