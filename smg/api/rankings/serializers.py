"""What the rankings call accepts and returns."""

from rest_framework import serializers

from smg.api.inputs import Id
from smg.api.outputs import Money, Percent
from smg.rules.settings import Ranking


class RankingQuery(serializers.Serializer):
    day = serializers.DateField(required=False)
    measure = serializers.ChoiceField(list(Ranking), required=False)
    classroom = Id(required=False)
    school = serializers.CharField(max_length=100, required=False, help_text="Every school of this name.")
    school_id = Id(required=False, help_text="One school.")
    region = Id(required=False)
    division = Id(required=False)
    q = serializers.CharField(max_length=100, required=False)
    export = serializers.ChoiceField(["csv", "xlsx"], required=False)


class RankedTeam(serializers.Serializer):
    rank = serializers.IntegerField(source="place", help_text="Among the teams selected.")
    moved = serializers.IntegerField(allow_null=True, help_text="Places gained in a week.")
    class_rank = serializers.IntegerField(source="in_class")
    team = serializers.IntegerField(source="team.pk")
    team_name = serializers.CharField(source="team.name")
    equity = Money()
    percent_return = Percent()
    vs_benchmark = Percent()
    school = serializers.CharField(source="team.school", allow_null=True)
    school_id = serializers.IntegerField(source="team.school_id", allow_null=True)
