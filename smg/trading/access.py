"""What each user may see. Pages and API fetch everything from these, so anything else is a 404."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from accounts.models import User
from smg.market.models import Market
from smg.trading.models import Competition, Order, Team


def markets_for(user: User) -> QuerySet[Market]:
    return Market.objects.filter(owner=user, source=Market.Source.REPLAY).order_by("-pk")


def competitions_for(user: User) -> QuerySet[Competition]:
    competitions = Competition.objects.select_related("market")
    return competitions.filter(memberships__user=user) if user.is_student else competitions.filter(owner=user)


def teams_for(user: User) -> QuerySet[Team]:
    teams = Team.objects.select_related("competition__market", "classroom")
    return teams.filter(memberships__user=user) if user.is_student else teams.filter(competition__owner=user)


def orders_for(user: User) -> QuerySet[Order]:
    return Order.objects.filter(team__in=teams_for(user))


def trades_for(user: User, team_id: int) -> bool:
    return user.memberships.filter(team=team_id).exists()


def require_trader(user: User, team_id: int) -> None:
    if not trades_for(user, team_id):
        raise PermissionDenied("Only a team's own students can trade for it.")
