"""Adventures in the files that they come in."""

import json


def a_pdf(*pages):
    """Each page is a list of lines. One with none is a gray rectangle, as a scan would be."""
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for lines in pages:
        shown = "".join(f"<{line.encode().hex()}>Tj T* " for line in lines)
        ink = f"BT/F 10 Tf 12 TL 40 750 Td {shown}ET" if lines else "0.5 g 40 40 400 600 re f"
        objects.append(f"<</Length {len(ink)}>>stream\n{ink}\nendstream")
        objects.append(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects)} 0 R>>"
        )
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects[1] = f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def a_watabou_dungeon():
    """A hall, a door to a round shrine in the east, and a secret door to a closet in the south."""
    rects = [
        (-5, -1, 3, 3),
        (-2, 0, 1, 1),
        (-1, 0, 2, 1),
        (1, -1, 3, 3),
        (-4, 2, 1, 1),
        (-5, 3, 2, 2),
    ]
    return json.dumps(
        {
            "title": "The Salt Shrine",
            "story": "Nobody has prayed here for years.",
            "rects": [dict(zip("xywh", r, strict=True), rotunda=r[0] == 1) for r in rects],
            "doors": [
                {"x": -2, "y": 0, "dir": {"x": 1, "y": 0}, "type": 1},
                {"x": -4, "y": 2, "dir": {"x": 0, "y": 1}, "type": 6},
            ],
            "notes": [
                {"text": "An altar of salt.", "ref": "2", "pos": {"x": 2.5, "y": 0.5}},
                {"text": "Two statues.", "ref": "1", "pos": {"x": -3.5, "y": 0}},
            ],
            "water": [{"x": 2, "y": 0}],
        }
    ).encode()


def a_donjon_dungeon():
    """Two rooms: a locked door, a corridor, and a secret door."""
    bits = {"room": 2, "corridor": 4, "room_id": 65472, "locked": 262144, "secret": 1048576}
    row = [0, 66, 66, bits["locked"] | 4, 4, bits["secret"] | 4, 130, 0]
    ghoul = {"monster": ["1 x Ghoul", "--", "Treasure: 120 gp"], "room_features": "Slime"}
    door = {"row": 1, "col": 3, "type": "locked", "desc": "Locked Iron Door"}
    return json.dumps(
        {
            "cell_bit": bits,
            "cells": [[0] * 8, row, [0] * 8],
            "settings": {"name": "The Pits"},
            "rooms": [
                None,
                {"id": 1, "contents": {"detail": ghoul}, "doors": {"east": [door]}},
                {"id": 2},
            ],
            "wandering_monsters": {"1": "2 x Orc, lost", "2": "1 x Ogre"},
        }
    ).encode()
