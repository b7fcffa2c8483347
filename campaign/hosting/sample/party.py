from campaign.accounts.actions.seats import add_seat
from campaign.characters.actions.paper import type_in
from campaign.core.models import Role
from campaign.hosting.sample.scripted_gm import ScriptedGm
from rules.abilities import ABILITIES
from rules.blueprint import Paper


def _paper(
    name: str, class_key: str, level: int, scores: str, hp: int, xp: int, gp: int, *worn: str
) -> Paper:
    six = dict(zip(ABILITIES, map(int, scores.split()), strict=True))
    return Paper(name, class_key, level, six, hp, hp, xp, {"gp": gp}, worn)


MAIL = ("Chain mail", "Shield")

PARTY = (
    ("Alex", _paper("Bran", "fighter", 3, "16 9 10 13 14 8", 19, 5210, 84, *MAIL, "Helm")),
    ("Bea", _paper("Mira", "thief", 3, "9 13 10 16 11 14", 10, 4380, 212, "Leather")),
    ("Cam", _paper("Odo", "cleric", 2, "12 10 15 9 13 12", 11, 2740, 31, *MAIL)),
    ("Dee", _paper("Ysolde", "elf", 2, "13 16 9 14 10 11", 9, 4905, 57, "Chain mail")),
    ("Eli", _paper("Hob", "halfling", 3, "11 10 12 15 13 13", 15, 4460, 9, *MAIL, "Helm")),
    ("", _paper("Vex", "magic_user", 3, "8 17 12 13 9 10", 8, 5630, 140)),
)


def gather(gm: ScriptedGm) -> None:
    for player, paper in PARTY:
        seat = gm.do(add_seat, player, Role.PLAYER).key if player else ""
        gm.do(type_in, paper, seat)
