GM = {"gm"}
OWNER = GM | {"alex"}  # Bran's player.
PLAYING = OWNER | {"bea"}
SEATED = PLAYING | {"display"}
