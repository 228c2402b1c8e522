from django.urls import path

from smg.pages.orders import conduct, placed, ticket

urlpatterns = [
    path("teams/<int:pk>/conduct/", conduct.agree, name="conduct"),
    path("teams/<int:pk>/trade/", ticket.ticket, name="trade"),
    path("teams/<int:pk>/trade/preview/", ticket.preview_while_typing, name="ticket_preview"),
    path("teams/<int:pk>/trade/place/", ticket.send_ticket, name="place_order"),
    path("teams/<int:pk>/orders/", placed.order_list, name="orders"),
    path("orders/<int:pk>/", placed.order_detail, name="order"),
    path("orders/<int:pk>/cancel/", placed.cancel, name="cancel"),
]
