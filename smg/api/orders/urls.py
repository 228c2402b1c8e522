from django.urls import path

from smg.api.orders import views

urlpatterns = [
    path("teams/<int:pk>/orders/", views.OrdersView.as_view(), name="orders"),
    path("orders/<int:pk>/", views.OrderView.as_view(), name="order"),
    path("orders/<int:pk>/cancel/", views.CancelView.as_view(), name="cancel"),
]
