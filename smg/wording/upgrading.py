"""For migrations that replace a column of sentences with a column of facts. Released migrations depend on it."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Case, F, JSONField, QuerySet, Value, When
from django.db.models.functions import JSONObject


def sentences_to_facts(rows: QuerySet[Any], old: str, new: str, known: Mapping[str, str] | None = None) -> None:
    """Fill the JSON column `new` from the text column `old`, so that every row reads as it did.

    `known` maps each sentence that logic must still recognize to its code, which has no figures. Any other sentence is
    kept word for word. A row with no sentence gets no fact.
    """
    word_for_word = _fact("old_sentence", text=F(old))
    recognized = [When(**{old: sentence}, then=_fact(code)) for sentence, code in (known or {}).items()]
    rows.exclude(**{old: ""}).update(**{new: Case(*recognized, default=word_for_word, output_field=JSONField())})


def _fact(code: str, **figures: F) -> JSONObject:
    return JSONObject(code=Value(code), figures=JSONObject(**figures))
