import json

from tests.support.server import Site


def test_a_class_costs_the_database_no_more_among_ten_times_the_teams(tmp_path):
    site = Site(tmp_path).migrated()
    work = json.loads(site.python("from tests.support.crowd import measure; measure()"))
    assert work["change a class"][0] > 0
    assert {name: (few, many) for name, (few, many) in work.items() if many > 2 * few + 10} == {}
