"""An option that a teacher gives as a file. The game is given text, which is made from the file."""

from collections.abc import Callable, Mapping
from typing import IO, NamedTuple

from django import forms
from django.core import signing
from django.core.files.uploadedfile import UploadedFile
from django.forms.renderers import BaseRenderer
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from smg.common.tables.reading import BadFile

SALT = "games.file_options"


class FileOption(NamedTuple):
    read: Callable[[IO[bytes]], str]  # It raises BadFile.
    explain: Callable[[], str]  # what the file must hold
    accept: str  # which files the browser offers


class ReadFile(NamedTuple):
    name: str
    text: str


class KeepingFileInput(forms.FileInput):
    """A browser empties a file's box when a form comes back with errors. So a good file rides along in a tick box."""

    kept: ReadFile | None = None

    def render(
        self, name: str, value: object, attrs: dict[str, str | bool] | None = None, renderer: BaseRenderer | None = None
    ) -> SafeString:
        box = super().render(name, value, attrs, renderer)
        if self.kept is None:
            return box
        return format_html(
            '<label class="check"><input type="checkbox" name="{}_kept" value="{}" checked> {}</label>{}',
            name,
            signing.dumps(self.kept, salt=SALT, compress=True),
            _("Keep using {file}").format(file=self.kept.name),
            box,
        )

    def value_from_datadict(self, data: Mapping[str, object], files: Mapping[str, object], name: str) -> object:
        return files.get(name) or data.get(f"{name}_kept")


class FileOptionField(forms.Field):
    """Its value is the option's text, which is empty if no file was given."""

    def __init__(self, label: str, option: FileOption) -> None:
        widget = KeepingFileInput({"accept": option.accept})
        super().__init__(label=label, help_text=option.explain(), required=False, widget=widget)
        self.read = option.read

    def to_python(self, value: UploadedFile | str | None) -> str:
        if not value:
            return ""
        file = self._read(value) if isinstance(value, UploadedFile) else _kept(value)
        self.widget.kept = file
        return file.text

    def _read(self, upload: UploadedFile) -> ReadFile:
        try:
            return ReadFile(upload.name or "", self.read(upload))
        except BadFile as fault:
            raise forms.ValidationError(str(fault)) from None


def _kept(signed: str) -> ReadFile:
    try:
        return ReadFile(*signing.loads(signed, salt=SALT))
    except signing.BadSignature:
        raise forms.ValidationError(_("Choose the file again.")) from None
