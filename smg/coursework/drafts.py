"""Drafts have versions. An older one never replaces a newer, and when two pages disagree both are kept."""

import secrets
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from smg.coursework import journals
from smg.coursework.models import MAX_ENTRY_LENGTH, JournalWeek, OtherDraft
from smg.trading.errors import Conflict
from smg.trading.models import Competition

MOST_OTHER_DRAFTS = 50


class Writing(NamedTuple):
    """What one open page holds."""

    text: str
    version: int = 0  # of the draft, when the page last knew it
    editor: str = ""  # names the page
    edits: int = 0  # made on it so far, since its saves can arrive in any order


class Saved(NamedTuple):
    version: int
    is_the_draft: bool  # or else it was kept beside the draft


def new_editor() -> str:
    """A name for a page that is being opened."""
    return secrets.token_hex(16)


@transaction.atomic
def save(student: User, competition: Competition, week: int, writing: Writing) -> Saved:
    """Make the writing the week's draft. If its page has missed a newer draft, keep it beside that instead."""
    entry = journals.lock_week(student, competition, week)
    from_the_same_page = bool(writing.editor) and writing.editor == entry.draft_editor
    if from_the_same_page and writing.edits < entry.draft_edits:
        return Saved(entry.draft_version, is_the_draft=True)  # That page's later words are here already.

    if writing.text.splitlines() != entry.draft.splitlines():
        if not from_the_same_page and writing.version != entry.draft_version:
            _keep_beside(entry, writing)
            return Saved(entry.draft_version, is_the_draft=False)
        _replace(entry, writing)
    elif from_the_same_page:
        JournalWeek.objects.filter(pk=entry.pk).update(draft_edits=writing.edits)
    return Saved(entry.draft_version, is_the_draft=True)


@transaction.atomic
def hand_in(student: User, competition: Competition, week: int, writing: Writing) -> JournalWeek | None:
    """None if there is a newer draft that the page had not seen. The writing is then kept, and not handed in."""
    if not writing.text.strip():
        raise ValidationError(_("Write something before you hand it in."))
    if not save(student, competition, week, writing).is_the_draft:
        return None
    return journals.hand_in(student, competition, week, writing.text)


def _replace(entry: JournalWeek, writing: Writing) -> None:
    entry.draft = writing.text
    entry.draft_version += 1
    entry.draft_editor = writing.editor
    entry.draft_edits = writing.edits
    entry.save()


def _keep_beside(entry: JournalWeek, writing: Writing) -> None:
    if not writing.text.strip():
        return

    editor = writing.editor or new_editor()
    earlier = entry.other_drafts.filter(editor=editor).first()
    if earlier is None and entry.other_drafts.count() >= MOST_OTHER_DRAFTS:
        raise Conflict(_("This week has too many other versions. Delete some of them first."))
    if earlier is None or earlier.edits <= writing.edits:
        entry.other_drafts.update_or_create(editor=editor, defaults={"text": writing.text, "edits": writing.edits})


@transaction.atomic
def use_instead(other: OtherDraft) -> None:
    """Make the other version the draft. The two change places, so that nothing is lost."""
    entry, other = _lock_both(other)
    replaced = Writing(entry.draft)
    other.delete()
    _replace(entry, Writing(other.text))
    _keep_beside(entry, replaced)


@transaction.atomic
def add_to_the_draft(other: OtherDraft) -> None:
    """Put the other version at the end of the draft, if both fit."""
    entry, other = _lock_both(other)
    joined = f"{entry.draft}\n\n{other.text}".strip()
    if len(joined) > MAX_ENTRY_LENGTH:
        message = _("Together they are over {most} characters. Copy the part that you want.")
        raise ValidationError(message.format(most=f"{MAX_ENTRY_LENGTH:,}"))

    other.delete()
    _replace(entry, Writing(joined))


@transaction.atomic
def discard(other: OtherDraft, edits_shown: int | None) -> None:
    """Delete the other version, unless it has had more edits than when the student read it."""
    _entry, other = _lock_both(other)
    if other.edits != edits_shown:
        raise Conflict(_("That version has changed since you opened this page, so it was kept. Read it again."))
    other.delete()


def _lock_both(other: OtherDraft) -> tuple[JournalWeek, OtherDraft]:
    entry = JournalWeek.objects.select_for_update(no_key=True).get(pk=other.entry_id)
    current = entry.other_drafts.filter(pk=other.pk).first()
    if current is None:
        raise Conflict(_("That version has been dealt with already."))
    return entry, current
