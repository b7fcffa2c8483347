from django.urls import path

from campaign.town.views import factions, orders, rumors

urlpatterns = [
    path("orders/", orders.all_orders, name="all_orders"),
    path("orders/for/<slug:key>/", orders.orders, name="orders"),
    path("orders/for/<slug:key>/pastime/", orders.order_pastime, name="order_pastime"),
    path(
        "orders/for/<slug:who>/<slug:key>/withdraw/", orders.withdraw_order, name="withdraw_order"
    ),
    path("orders/<slug:key>/answer/", orders.answer_order, name="answer_order"),
    path("rumors/", rumors.rumors, name="rumors"),
    path("rumors/new/", rumors.edit_rumor, name="edit_rumor"),
    path("rumors/from/<slug:key>/", rumors.draw_rumor, name="draw_rumor"),
    path("rumors/heard/<slug:key>/share/", rumors.share_rumor, name="share_rumor"),
    path("rumors/<slug:key>/", rumors.rumor, name="rumor"),
    path("rumors/<slug:key>/edit/", rumors.edit_rumor, name="edit_rumor"),
    path("factions/", factions.factions, name="factions"),
    path("factions/<slug:key>/clock/", factions.add_clock, name="add_clock"),
    path("clocks/<slug:key>/", factions.edit_clock, name="edit_clock"),
    path("clocks/<slug:key>/tick/", factions.tick_clock, name="tick_clock"),
]
