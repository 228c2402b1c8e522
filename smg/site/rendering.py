"""How every form is laid out, and how pages link to static files."""

from functools import cache
from pathlib import Path
from zlib import crc32

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.forms.renderers import TemplatesSetting


class FormRenderer(TemplatesSetting):
    form_template_name = "parts/form.html"
    field_template_name = "parts/field.html"


class VersionedStaticFiles(StaticFilesStorage):
    """A file's address changes with its contents, so a browser can keep it and still sees an upgrade at once."""

    @cache  # noqa: B019 - there is one storage, and it lasts as long as the process
    def url(self, name: str) -> str:
        address = super().url(name)
        path = finders.find(name)
        if path is None:
            return address
        return f"{address}?v={crc32(Path(path).read_bytes()):08x}"
