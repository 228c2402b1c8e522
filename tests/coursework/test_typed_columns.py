"""Erasure must search every column in which someone could have typed a student's name."""

from django.apps import apps
from django.db import models

from smg.coursework.mentions import SOURCES

# A new text column goes in SOURCES or, if no student's name can get into it, here.
NOT_SEARCHED = {
    # The erased student's own rows, which are deleted.
    "accounts.User": {"password", "username", "first", "last", "email", "sis_id"},
    "accounts.SignInFailures": {"username"},
    # Names of adults, places and markets.
    "accounts.Program": {"name", "code"},
    "accounts.Region": {"name"},
    "accounts.Division": {"name"},
    "accounts.School": {"name", "key", "town"},
    "oversight.Award": {"fact", "school", "town", "region", "division", "teacher", "email"},
    "oversight.Message": {"signed"},
    "oversight.Backlog": {"author", "fact", "site_reason", "teams"},
    "trading.LogEntry": {"author", "fact", "site_reason"},
    "market.Market": {"name", "disguise_key"},
    "market.Build": {"name", "failure"},
    # Symbols, and what a price source says.
    "trading.Order": {"key", "symbol", "fact", "best_after_split"},
    "market.Security": {"symbol", "name", "exchange", "rating", "sector", "description"},
    "market.CorporateAction": {"new_symbol", "new_name"},
    "market.BuildPart": {"symbol", "fetched", "reason_left_out"},
    "market.Lookup": {"query", "results"},
    "market.SourceFigures": {"figures"},
    "market.Suspension": {"ratio"},
    # What the site writes itself.
    "accounts.Invitation": {"digest"},
    "coursework.JournalWeek": {"draft_editor"},
    "coursework.OtherDraft": {"editor"},
    "lessons.Lesson": {"game", "code", "time_zone"},
    "lessons.Logged": {"name", "args", "seated"},
    "lessons.Seat": {"draft"},
    "lessons.Table": {"seed", "undone"},
    "market.FeedState": {"failure"},
    "market.Headline": {"fact"},
    "market.Settlement": {"fact"},
    "once.Receipt": {"name", "fingerprint"},
    "oversight.Announcement": {"fact"},
    "oversight.Flag": {"key", "fact"},
    "tasks.Audit": {"differences"},
    "tasks.JobRun": {"name", "error"},
    "teaching.Asked": {"kind", "name", "standard", "given", "figures"},  # a teacher's own are searched with their quiz
    "teaching.Assignment": {"lesson", "question_kinds"},
    "teaching.FrozenColumn": {"lesson"},
    "teaching.FrozenGrade": {"cells"},
    "teaching.Sandbox": {"amounts"},
    "teaching.Step": {"screen", "debrief"},
    "teaching.Unit": {"time_zone"},
    "trading.Competition": {"allowed", "settings", "short_list", "time_zone"},
    "trading.LedgerEntry": {"inputs"},
    "trading.MarketEvent": {"sector"},
}
TEXT = (models.CharField, models.TextField, models.JSONField)


def text_columns():
    for model in apps.get_models():
        if not model.__module__.startswith(("django.", "knox.")):
            for field in model._meta.fields:
                if isinstance(field, TEXT) and not field.choices:
                    yield model._meta.label, field.name


def test_every_text_column_is_searched_or_known_to_need_no_search():
    searched = {(source.model, source.field) for source in SOURCES}
    left = [column for column in text_columns() if column not in searched]
    undecided = [f"{model}.{field}" for model, field in left if field not in NOT_SEARCHED.get(model, ())]
    assert left
    assert undecided == []
