"""Django's own command, which also collects the text in the games' TOML files and the practice companies."""

import csv
import io
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.commands import makemessages

EXTENSIONS = ["html", "txt", "py", "toml", "csv"]


class BuildFile(makemessages.BuildFile):
    def preprocess(self) -> None:
        """Write a data file's text as Python, which is what xgettext is given for a template too."""
        path = Path(self.path)
        if path.suffix in (".toml", ".csv"):
            calls = "".join(f"gettext({text!r})\n" for text in shown_text(path))
            Path(self.work_path).write_text(calls, encoding="utf-8")
        else:
            super().preprocess()


class Command(makemessages.Command):
    build_file_class = BuildFile

    def handle(self, *args: Any, **options: Any) -> None:
        if options["domain"] == "django" and not options["extensions"]:
            options["extensions"] = EXTENSIONS
        super().handle(*args, **options)


def shown_text(path: Path) -> list[str]:
    """What pages translate from this data file. Of any other, such as pyproject.toml, that is nothing."""
    path = path.resolve()
    if path.match("games/rules/*/*.toml"):
        return list(_text_in(tomllib.loads(path.read_text(encoding="utf-8"))))
    if path.match("market/practice/companies.csv"):
        rows = csv.DictReader(io.StringIO(path.read_text(encoding="utf-8")))
        return [row["description"] for row in rows]
    return []


def _text_in(value: object) -> Iterator[str]:
    """Every string with a word in it. A few are only names for the code, and translating those changes nothing."""
    if isinstance(value, dict):
        yield from _text_in(list(value.values()))
    elif isinstance(value, list):
        for inner in value:
            yield from _text_in(inner)
    elif isinstance(value, str) and any(letter.islower() for letter in value):
        yield value
