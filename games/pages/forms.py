"""The forms for setting up a lesson, joining one and running it. A move is read by `reading.read_move` instead."""

from collections.abc import Sequence

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.ids import as_code, as_id
from accounts.models import User
from games.engine.about import About, Option, Options
from games.lessons.models import LONGEST_NICKNAME, Player, Seat
from games.lessons.running import Timers, usual_seats
from games.pages.file_options import FileOptionField
from games.pages.own_pages import own_pages
from games.pages.wording import words
from smg.common.widgets import RememberedSelect

NO_SEAT = "none"


class NewLessonForm(forms.Form):
    """A class, and a field for each of the game's options."""

    def __init__(
        self,
        teacher: User,
        about: About,
        preset: Options,
        data: QueryDict | None = None,
        files: MultiValueDict[str, UploadedFile] | None = None,
    ) -> None:
        classrooms = teacher.taught()
        # An option that is off has the value 0, and shows as an empty box.
        initial = {name: value or None for name, value in about.settle(preset).items()}
        super().__init__(data, files, initial=initial | {"classroom": classrooms.first()})

        self.about = about
        self.fields["classroom"] = forms.ModelChoiceField(
            classrooms, required=False, label=_("Class"), empty_label=_("No class: guests only")
        )
        file_options = own_pages(about.slug).file_options
        for name, option in about.options.items():
            if name in file_options:
                self.fields[name] = FileOptionField(words(option.label), file_options[name])
            else:
                self.fields[name] = _field_for(option)

    def option_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.about.options]

    def options(self) -> Options:
        typed = {name: self.cleaned_data[name] for name in self.about.options}
        return {name: 0 if value is None else value for name, value in typed.items()}


def _field_for(option: Option) -> forms.Field:
    label = words(option.label)
    if option.choices:
        return forms.ChoiceField(label=label, choices=[(value, words(name)) for value, name in option.choices.items()])
    if isinstance(option.default, bool):
        return forms.BooleanField(label=label, required=False)
    if isinstance(option.default, str):
        return forms.CharField(
            label=label,
            help_text=words(option.hint),
            max_length=option.high,
            required=False,
            widget=forms.Textarea({"rows": 4}),
        )

    limits = _("{low:,} to {high:,}. Empty means {off}.") if option.off else _("{low:,} to {high:,}.")
    return forms.IntegerField(
        label=label,
        help_text=limits.format(low=option.low, high=option.high, off=words(option.off)),
        min_value=option.low,
        max_value=option.high,
        required=not option.off,
    )


class JoinForm(forms.Form):
    code = forms.CharField(label=gettext_lazy("Code on the screen"), max_length=20)
    nickname = forms.CharField(
        label=gettext_lazy("Nickname"),
        help_text=gettext_lazy("Your teacher sees it first, and lets you in. Coming back? Type the one that you had."),
        max_length=LONGEST_NICKNAME,
    )

    def clean_code(self) -> str:
        return as_code(self.cleaned_data["code"])


# The console's forms


class TimersForm(forms.Form):
    bell = forms.TimeField(
        label=gettext_lazy("The bell rings at"),
        required=False,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
    )
    move_seconds = forms.IntegerField(
        label=gettext_lazy("Seconds a move"),
        required=False,
        widget=forms.NumberInput({"min": 0, "placeholder": gettext_lazy("Any")}),
    )
    quick_bots = forms.BooleanField(label=gettext_lazy("Quick bots"), required=False)
    time_zone = forms.CharField(required=False, max_length=64, widget=forms.HiddenInput)  # The browser fills it in.

    def __init__(self, about: About, data: QueryDict | None = None, *, shown: Timers | None = None) -> None:
        super().__init__(data)
        self.limit = about.options["move_seconds"]
        self.fields["move_seconds"].widget.attrs["max"] = self.limit.high
        if shown:
            self.initial = {
                "bell": shown.bell,
                "move_seconds": shown.move_seconds or None,
                "quick_bots": shown.quick_bots,
            }

    def clean(self) -> None:
        """The form is one line long, so one message covers every mistake in it."""
        if self.errors or not self.limit.allows(self.timers().move_seconds):
            message = _("Give the bell as a time of day, and {low} to {high} seconds for a move or none.")
            raise forms.ValidationError(message.format(low=self.limit.low, high=self.limit.high))

    def timers(self) -> Timers:
        return Timers(
            bell=self.cleaned_data["bell"],
            time_zone=self.cleaned_data["time_zone"],
            move_seconds=self.cleaned_data["move_seconds"] or 0,
            quick_bots=self.cleaned_data["quick_bots"],
        )


class SeatEveryoneForm(forms.Form):
    size = forms.CharField(label=gettext_lazy("Seats at a table"), max_length=10, required=False)
    by_team = forms.BooleanField(label=gettext_lazy("Each team shares a seat"), required=False)
    fill = forms.BooleanField(label=gettext_lazy("Bots fill the empty seats"), required=False)

    def __init__(self, about: About, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.initial["size"] = usual_seats(about)
        if about.whole_class:
            self.fields["size"].widget = forms.HiddenInput()
        else:
            sizes = range(about.fewest_seats, about.most_seats + 1)
            self.fields["size"].widget = RememberedSelect(choices=[(size, size) for size in sizes])

    def clean_size(self) -> int:
        """The service refuses a size that the game does not have."""
        return as_id(self.cleaned_data["size"])


class AddTableForm(forms.Form):
    names = forms.CharField(
        label=gettext_lazy("Names, to play on one shared screen"),
        help_text=gettext_lazy("Leave it empty for a table to seat by hand."),
        max_length=200,
        required=False,
        widget=forms.TextInput({"placeholder": gettext_lazy("Blue, Red, Green")}),
    )

    def clean_names(self) -> list[str]:
        names = [name.strip() for name in self.cleaned_data["names"].split(",")]
        return [name for name in names if name]


class MoveStudentForm(forms.Form):
    """It is given the lesson's players and seats, which the console has already fetched.

    Each list starts with a blank. So if what was chosen goes from it at a redraw, nobody else is chosen instead.
    """

    def __init__(self, players: Sequence[Player], seats: Sequence[Seat], data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.players = {str(player.pk): player for player in players if player.admitted and not player.gone}
        self.seats = {str(seat.pk): seat for seat in seats if not seat.table.over}

        player_choices = [(pk, _player_label(player)) for pk, player in self.players.items()]
        seat_choices = [(pk, _seat_label(seat)) for pk, seat in self.seats.items()]
        self.fields["player"] = forms.ChoiceField(
            choices=[("", _("Who?")), *player_choices],
            widget=RememberedSelect({"aria-label": _("Student")}),
            error_messages={
                "required": _("Choose whom to move."),
                "invalid_choice": _("That student is no longer in this lesson."),
            },
        )
        self.fields["seat"] = forms.ChoiceField(
            choices=[("", _("Where to?")), *seat_choices, (NO_SEAT, _("No seat"))],
            widget=RememberedSelect({"aria-label": _("New seat")}),
            error_messages={
                "required": _("Choose a seat."),
                "invalid_choice": _("That seat has gone, or its game is over. Choose another."),
            },
        )

    def player(self) -> Player:
        return self.players[self.cleaned_data["player"]]

    def seat(self) -> Seat | None:
        return self.seats.get(self.cleaned_data["seat"])


def _player_label(player: Player) -> str:
    name = player.name
    if player.user and player.namesake_number:  # The number alone would not tell the teacher which is which.
        name = _("{name}, {username}").format(name=name, username=player.user.username)
    if player.seat is None:
        return name
    return _("{name} (table {table})").format(name=name, table=player.seat.table.number)


def _seat_label(seat: Seat) -> str:
    if seat.occupants:
        label = _("Table {table}: share with {name}")
    elif seat.label:
        label = _("Table {table}: take the place of {name}")
    else:
        label = _("Table {table}: {name}")
    return label.format(table=seat.table.number, name=seat.name)


class GuestForm(forms.Form):
    """To rename or remove a guest who has been let in. It is given all of the lesson's players."""

    nickname = forms.CharField(
        max_length=LONGEST_NICKNAME,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
        label=gettext_lazy("New nickname"),
    )

    def __init__(self, players: Sequence[Player], data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.guests = [player for player in players if player.nickname and player.admitted]
        self.fields["guest"] = forms.ChoiceField(
            choices=[("", _("Which guest?")), *((guest.pk, _guest_label(guest)) for guest in self.guests)],
            widget=RememberedSelect({"aria-label": _("Guest")}),
            error_messages={
                "required": _("Choose a guest."),
                "invalid_choice": _("That guest is no longer in this lesson."),
            },
        )

    def guest_id(self) -> int:
        return int(self.cleaned_data["guest"])

    def new_nickname(self) -> str:
        return str(self.cleaned_data["nickname"])


def _guest_label(guest: Player) -> str:
    return _("{name} (removed)").format(name=guest.nickname) if guest.gone else guest.nickname


class SeenForm(forms.Form):
    """A button that says what the facilitator was looking at: a count of undos, a table, or the last guest to ask."""

    seen = forms.IntegerField(min_value=0, max_value=2**62)
