from django.urls import path

from campaign.downtime.views import calendar, town, treasure

urlpatterns = [
    path("downtime/", town.downtime, name="downtime"),
    path("conditions/<slug:key>/cure/", town.cure, name="cure"),
    path("wounds/<slug:key>/mend/", town.mend_limb, name="mend_limb"),
    path("prompts/<slug:key>/pay/", town.pay_bills, name="pay_bills"),
    path("treasure/", treasure.find_treasure, name="find_treasure"),
    path("treasure/share/", treasure.share_out, name="share_out"),
    path("award/", treasure.award_xp, name="award_xp"),
    path("calendar/", calendar.calendar, name="calendar"),
    path("calendar/<int:day>/", calendar.calendar, name="calendar"),
    path("calendar/months/", calendar.set_calendar, name="set_calendar"),
    path("calendar/<int:day>/event/", calendar.edit_event, name="add_event"),
    path("events/<slug:key>/", calendar.edit_event, name="edit_event"),
]
