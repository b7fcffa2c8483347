"""The game as plain Python: frozen values in, frozen outcomes out, dice passed in."""
