from dataclasses import fields

from smg.api.competitions.serializers import RulesInput
from smg.rules.settings import Rules


def test_the_api_takes_every_setting_that_the_rules_have():
    assert set(RulesInput().fields) == {setting.name for setting in fields(Rules)}
