from django.urls import path

from smg.pages.orders import placed, ticket

urlpatterns = [
    path("teams/<int:pk>/conduct/", ticket.conduct, name="conduct"),
    path("teams/<int:pk>/trade/", ticket.ticket, name="trade"),
    path("teams/<int:pk>/orders/", placed.order_list, name="orders"),
    path("orders/<int:pk>/", placed.order_detail, name="order"),
    path("orders/<int:pk>/cancel/", placed.cancel, name="cancel"),
]
