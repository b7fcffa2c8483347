import pytest
from django.contrib import admin
from django.urls import reverse

from campaign.core.actions.undo import undo
from campaign.core.views.corrections import record_models
from campaign.hosting import sample
from campaign.play.actions.harm import damage
from campaign.tabletop.actions.wounds import add_wound
from campaign.tabletop.models import Timer, Wound
from tests.support.forms import shown_in


def admin_url(row, page):
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_{page}", args=[row.pk])


def test_a_stale_form_does_not_erase_a_hit(table, gm):
    form = shown_in(gm.open("correct", "creature", "bran"))
    table.do(damage, ["bran"], "3")
    gm.send("correct", "creature", "bran", **form | {"max_hp": "12"})
    assert (table.creature("bran").hp, table.creature("bran").max_hp) == (7, 12)
    assert table.log[-1] == "GM corrects Bran: maximum HP 10 → 12"


def test_a_removed_character_can_be_brought_back(table, gm):
    gm.send("remove", "character", "sheetbran")
    assert "row-bran" not in gm.open("gm").text
    form = shown_in(gm.open("correct", "creature", "bran"))
    del form["removed"]
    gm.send("correct", "creature", "bran", **form)
    assert "row-bran" in gm.open("gm").text


def test_an_admin_edit_is_logged_and_saves_only_what_changed(table, admin_client):
    url = admin_url(table.creature("bran"), "change")
    form = shown_in(admin_client.get(url))
    table.do(damage, ["bran"], "3")
    admin_client.post(url, form | {"name": "Brann"})
    assert table.creature("bran").hp == 7
    assert table.log[-1] == "Site owner corrects Bran: name Bran → Brann"


def test_an_admin_deletion_can_be_undone(table, admin_client):
    table.do(add_wound, "bran", "Broken Bone", "chest", 100)
    admin_client.post(admin_url(table.one(Wound), "delete"), {"post": "yes"})
    assert not table.all(Timer)
    table.do(undo, table.last_deed)
    assert table.one(Timer).wound == table.one(Wound)


@pytest.mark.django_db
def test_every_kind_of_record_opens_and_saves_unchanged_in_both_panels(admin_client):
    campaign = sample.load()
    admin_client.post(campaign.seats.get(role="gm").link)
    entries = campaign.entries.count()
    for kind, model in record_models().items():
        assert admin.site.is_registered(model)
        listing = reverse(f"admin:{model._meta.app_label}_{kind}_changelist")
        assert admin_client.get(listing, {"q": "a"}).status_code == 200
        for row in model.objects.all()[:2]:
            own = reverse("correct", args=[campaign.key, kind, row.key])
            for url, done in ((own, 204), (admin_url(row, "change"), 302)):
                assert admin_client.post(url, shown_in(admin_client.get(url))).status_code == done
    assert campaign.entries.count() == entries
