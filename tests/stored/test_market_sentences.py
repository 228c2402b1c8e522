"""Headlines and the feed's problems, which earlier versions stored as English, read as they did."""

import json

import pytest

MIGRATE = """
import json
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

released = [("accounts", "0001_initial"), ("market", "0006_released_securities")]
old = MigrationExecutor(connection).migrate(released).apps

def make(label, **values):
    return old.get_model(label).objects.create(**values)

day = "2026-10-05"
teacher = make("accounts.User", username="teacher", role="teacher")
market = make("market.Market", name="M", source="practice", first_day=day, last_day=day)
make("market.Headline", market=market, day=day, phase=2, text="A quiet day: the index ends up 0.10%")
make("market.FeedState", error="Yahoo is limiting our requests", index_mended_from=day)
failed = make("market.Build", owner=teacher, name="Failed", first_day=day, last_day=day, error="No prices {at all}.")
make("market.BuildPart", build=failed, symbol="SPX")
make("market.BuildPart", build=failed, symbol="NOPE", problem="it has no prices in those dates")
make("market.Build", owner=teacher, name="Fetching", first_day=day, last_day=day)

executor = MigrationExecutor(connection)
executor.migrate([node for node in executor.loader.graph.leaf_nodes() if node[0] == "market"])

from smg.market.models import Build, FeedState, Headline
from smg.wording import words

failed = Build.objects.get(name="Failed")
print(json.dumps({
    "headline": Headline.objects.get().text,
    "feed": [FeedState.objects.get().error, str(FeedState.objects.get().rerank_from)],
    "failed": [words(failed.failure), *map(words, failed.reasons_left_out())],
    "being fetched": [build.name for build in Build.objects.being_fetched()],
}))
"""


@pytest.mark.database
def test_they_read_as_they_did(empty_site):
    assert json.loads(empty_site.python(MIGRATE)) == {
        "headline": "A quiet day: the index ends up 0.10%",
        "feed": ["Yahoo is limiting our requests", "2026-10-05"],
        "failed": ["No prices {at all}.", "NOPE was left out: it has no prices in those dates."],
        "being fetched": ["Fetching"],
    }
