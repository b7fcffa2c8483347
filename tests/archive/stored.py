"""Reading what a release stored, and playing on from it as its GM would."""

import json
from pathlib import Path

from django.urls import reverse

from rules.time import DAY
from tests.support.archives import contents

FIXTURES = Path(__file__).parent / "fixtures"
RELEASES = sorted(path for path in FIXTURES.iterdir() if path.is_dir())

# The button that answers each kind of prompt: its route, and what it sends.
ANSWERS = {
    "asked": ("answer_roll", {}),
    "pending": ("keep", {}),
    "wound_roll": ("roll_wound", {}),
    "last_moment": ("let_die", {}),
    "attacked": ("defend", {}),
    "sunder": ("take_blow", {}),
    "damage": ("take_blow", {}),
    "aftermath": ("take_breather", {}),
    "morale": ("morale", {}),
    "broken": ("decide_fate", {"fate": "fled"}),
    "encounter": ("fight_encounter", {}),
    "warded": ("rule_on_blow", {}),
    "turned": ("mark_turned", {}),
    "loot": ("dismiss", {}),
    "time_up": ("dismiss", {}),
    "rule": ("answer_rule", {"yes": ""}),
    "bills": ("pay_bills", {"stash": "on"}),
}


def kinds(holder):
    return {value for name, value in vars(holder).items() if name.isupper()}


def lines_in(archive):
    """Each file's lines, by its name."""
    return {
        name.removesuffix(".jsonl"): [json.loads(line) for line in data.splitlines()]
        for name, data in contents(archive).items()
        if name.endswith(".jsonl")
    }


def pictures_in(archive):
    return {name: data for name, data in contents(archive).items() if name.endswith(".webp")}


class Gm:
    """Works through pages alone, so `client` may be Django's or one on a real server."""

    def __init__(self, client, home):
        self.client, self.campaign = client, home.split("/")[2]

    def url(self, name, *args, **query):
        return reverse(name, args=[self.campaign, *args], query=query)

    def send(self, name, *args, query=None, **data):
        response = self.client.post(self.url(name, *args, **query or {}), data=data)
        assert response.status_code < 500, name
        return response

    def archive(self):
        response = self.client.get(self.url("export"))
        return b"".join(response) if getattr(response, "streaming", False) else response.content

    def open(self, name):
        return {line["key"]: line for line in lines_in(self.archive())[name]}

    def answer(self, prompt):
        name, data = ANSWERS[prompt["kind"]]
        if name == "morale":
            return self.send(name, query={"of": prompt["data"]["subjects"]})
        if name == "rule_on_blow":
            return self.send(name, prompt["key"], "half")
        if name == "pay_bills":
            self.send("purse", "stash", text="+1000 gp")
        if name == "fight_encounter" and not prompt["data"].get("monster"):
            name = "dismiss"
        return self.send(name, prompt["key"], **data)

    def answer_everything(self):
        """One prompt may have to wait for another, and an answer may open the next."""
        while prompts := self.open("prompts").values():
            tried = (self.answer(prompt) for prompt in prompts)
            assert any(response.status_code == 204 for response in tried), prompts

    def run_every_timer_out(self):
        waiting = self.open("timers")
        while left := [timer for key, timer in self.open("timers").items() if key in waiting]:
            (game,) = self.open("game").values()
            days = (max(timer["due"] for timer in left) - game["now"]) // DAY + 1
            assert self.send("pass_time", span=f"{days} days").status_code == 204
            self.answer_everything()
