"""`makemessages` collects the text that is kept in data files. These stop short of xgettext, which it then runs."""

import ast
import shutil
from pathlib import Path

from django.core.management import get_commands, load_command_class

ROOT = Path(__file__).parents[2]


def collected(name, tmp_path):
    """The messages that xgettext is given for a copy of one of the project's files."""
    copy = tmp_path / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / name, copy)

    command = load_command_class(get_commands()["makemessages"], "makemessages")
    source = command.translatable_file_class(str(copy.parent), copy.name, "locale")
    build = command.build_file_class(command, "django", source)
    build.preprocess()
    calls = ast.parse(Path(build.work_path).read_text(encoding="utf-8")).body
    return [call.value.args[0].value for call in calls]


def test_a_games_notes_and_options_are_collected(tmp_path):
    messages = collected("games/rules/holding/about.toml", tmp_path)
    assert {"Holding", "Crowded trades", "Edition", "As the edition"} <= set(messages)


def test_a_games_cards_are_collected_with_their_placeholders(tmp_path):
    assert "{seat} gets a tax refund: +{amount}." in collected("games/rules/venture/cards.toml", tmp_path)


def test_the_practice_companies_descriptions_are_collected(tmp_path):
    messages = collected("smg/market/practice/companies.csv", tmp_path)
    assert "Designs phones and tablets with unusually sturdy screens." in messages
    assert "BYTEB" not in messages


def test_other_data_files_give_nothing(tmp_path):
    assert collected("pyproject.toml", tmp_path) == []
