"""A student's journal, and the saving of its drafts."""

from datetime import timedelta

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core import signing
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts.ids import as_id
from accounts.models import User
from smg.coursework import drafts, journals
from smg.coursework.models import OtherDraft
from smg.pages.coursework.choices import chosen_week
from smg.pages.shared.access import competition_for
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.trading import access
from smg.trading.errors import Conflict
from smg.trading.models import Competition
from smg.trading.plans import plan_for

PERMIT_SALT = "journal draft"
PERMIT_LASTS = timedelta(days=120)  # A Chromebook can stay shut for a summer.
TOO_LONG = f"That is too long to save. Keep it under {journals.MAX_LENGTH:,} characters."
KEPT_BESIDE = "This week was also changed somewhere else, so both versions are kept. Choose which to go on with."


class WritingForm(forms.Form):
    # A browser sends each line break as two characters.
    text = forms.CharField(
        required=False, strip=False, max_length=2 * journals.MAX_LENGTH, error_messages={"max_length": TOO_LONG}
    )
    version = forms.IntegerField(required=False, min_value=0, max_value=2**30)
    editor = forms.CharField(required=False, max_length=32)
    edits = forms.IntegerField(required=False, min_value=0, max_value=2**30)

    def clean_text(self) -> str:
        text = str(self.cleaned_data["text"]).replace("\r\n", "\n")
        if len(text) > journals.MAX_LENGTH:
            raise forms.ValidationError(TOO_LONG)
        return text

    def writing(self) -> drafts.Writing:
        sent = self.cleaned_data
        return drafts.Writing(sent["text"], sent["version"] or 0, sent["editor"], sent["edits"] or 0)


def journal(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    student = request.user
    if not student.is_student:
        return redirect("journals", pk)
    weeks, week = chosen_week(request, competition)
    form = WritingForm(posted(request))
    if form.is_valid():
        with showing_outcome(request, form=form):
            _save(request, competition, week.number, form.writing())
            return redirect(f"{request.path}?week={week.number}")

    entries = {entry.week: entry for entry in student.journal.filter(competition=competition)}
    entry = entries.get(week.number)
    enrollment = student.enrollments.filter(competition=competition).order_by("pk").last()
    plan = plan_for(competition, enrollment.classroom if enrollment else student.classroom)
    return show(
        request,
        "coursework/journal.html",
        competition,
        status=400 if form.errors else 200,
        weeks=[(other, entries.get(other.number)) for other in weeks],
        week=week,
        entry=entry,
        prompt=journals.prompt_for(plan, week.number),
        plan=plan,
        form=form,
        editor=drafts.new_editor(),
        permit=signing.dumps([student.pk, student.username, pk, week.number], salt=PERMIT_SALT),
        other_journals=access.competitions_for(student).filter(journals__student=student).exclude(pk=pk).distinct(),
    )


def _save(request: Request, competition: Competition, week: int, writing: drafts.Writing) -> None:
    if "hand_in" not in request.POST:
        if drafts.save(request.user, competition, week, writing).is_the_draft:
            messages.success(request, "Your draft is saved.")
        else:
            messages.warning(request, KEPT_BESIDE)
    elif not writing.text.strip():
        raise forms.ValidationError("Write something before you hand it in.")
    elif (entry := drafts.hand_in(request.user, competition, week, writing)) is None:
        messages.warning(request, f"It is not handed in yet. {KEPT_BESIDE}")
    elif entry.waits_to_be_accepted:
        messages.success(request, f"Week {week} is handed in after the end, so your teacher decides whether it counts.")
    elif entry.text_in_time:
        messages.success(request, f"Week {week} is changed after the end, so your teacher sees both versions.")
    else:
        messages.success(request, f"Week {week} is handed in. You can still change it.")


@csrf_exempt
@login_not_required
@require_POST
def save_draft(request: HttpRequest) -> HttpResponse:
    """The page's permit stands in for a session, so a draft is delivered even after its writer was signed out.

    It allows writing to that one week, and no reading. 410 tells the browser to stop trying.
    """
    form = WritingForm(request.POST)
    try:
        permit = signing.loads(request.POST.get("permit", ""), salt=PERMIT_SALT, max_age=PERMIT_LASTS)
    except signing.BadSignature:
        return JsonResponse({"problem": "This page is too old. Copy your words, and open it again."}, status=410)
    student_pk, username, competition_pk, week = permit
    student = User.objects.filter(pk=student_pk, username=username).first()
    competition = Competition.objects.filter(pk=competition_pk).first()
    if student is None or competition is None:
        return JsonResponse({"problem": "This journal no longer exists."}, status=410)
    if not form.is_valid():
        return JsonResponse({"problem": " ".join(map(str, next(iter(form.errors.values()))))}, status=410)
    try:
        return JsonResponse(drafts.save(student, competition, week, form.writing())._asdict())
    except Conflict as conflict:
        return JsonResponse({"problem": str(conflict)}, status=409)


@require_POST
def choose_version(request: Request, pk: int) -> HttpResponse:
    other = OtherDraft.objects.filter(entry__student=request.user, pk=pk).select_related("entry").first()
    if other is None:
        messages.info(request, "That version has been dealt with already.")
        return redirect("home")
    with showing_outcome(request):
        match request.POST.get("do"):
            case "use":
                drafts.use_instead(other)
            case "add":
                drafts.add_to_the_draft(other)
            case "delete":
                drafts.discard(other, as_id(request.POST.get("edits")))
    return redirect(f"{reverse('journal', args=[other.entry.competition_id])}?week={other.entry.week}")
