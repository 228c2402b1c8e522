"""The least that a page or an order could do, behind the product's own server and sign-in."""

from django.db import transaction
from django.http import HttpResponse
from django.template import engines
from django.urls import path
from rest_framework.decorators import api_view
from rest_framework.response import Response

from smg.site import urls
from smg.trading.models import LedgerEntry, Order, Position, Team

PAGE = engines["django"].from_string("<h1>{{ user }}</h1>{% for team in teams %}<p>{{ team.name }}</p>{% endfor %}")
FILL = {"filled_quantity": 1, "price": 1, "source": "open"}


def page(request, pk):
    return HttpResponse(PAGE.render({"teams": [Team.objects.get(pk=pk) for _ in range(5)]}, request))


@api_view(["POST"])
@transaction.atomic
def order(request, pk):
    team = Team.objects.select_for_update(no_key=True).get(pk=pk)
    now = team.done_through
    nothing = dict.fromkeys(("cash", "quantity", "basis", "mark", "fees", "gain"), 0)
    made = Order.objects.create(team=team, entered_at=now, status="filled", **FILL, **request.data)
    LedgerEntry.objects.create(team=team, order=made, at=now, day=now.date(), posted_at=now, inputs={}, **nothing)
    Position.objects.filter(team=team).update(mark=0)
    team.save(update_fields=["cash"])
    return Response({"id": made.pk, "status": made.status}, 201)


urlpatterns = [*urls.urlpatterns, path("floor/<int:pk>/", page), path("api/v1/floor/<int:pk>/", order)]
