"""Whatever a user reads is marked for translation, with placeholders that a translator can move."""

import ast
import re
from string import Formatter

import pytest
from bs4 import BeautifulSoup, Doctype

from tests.support.server import ROOT

PACKAGES = ("accounts", "games", "smg", "tasks")
GETTEXT = {"_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "ngettext_lazy", "pgettext", "pgettext_lazy"}
ATTRIBUTES_THAT_ARE_READ = ("alt", "aria-label", "data-confirm", "data-label", "hx-confirm", "placeholder", "title")
MARKED_OR_NOT_PROSE = re.compile(
    r"\{% blocktranslate.*?\{% endblocktranslate %\}|\{% comment.*?endcomment %\}|\{% block frame %\}\w*"
    r"|<(code|pre)\b.*?</\1>|\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}|\bsmg\b",
    re.DOTALL,
)
WORD = re.compile("[A-Za-z]{2,}")


def sources(suffix):
    for package in PACKAGES:
        yield from (ROOT / package).rglob(f"*{suffix}")


def unmarked_text(template):
    page = BeautifulSoup(MARKED_OR_NOT_PROSE.sub(" ", template), "html.parser")
    texts = [text for text in page.find_all(string=True) if not isinstance(text, Doctype)]
    for element in page.find_all():
        texts += [element.get(name, "") for name in ATTRIBUTES_THAT_ARE_READ]
    return [" ".join(text.split()) for text in texts if WORD.search(text)]


def is_gettext(node):
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in GETTEXT


def placeholders(call):
    names = set()
    for argument in call.args:
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
            names |= {name for _, name, _, _ in Formatter().parse(argument.value) if name is not None}
    return names


def placeholder_faults(code):
    faults = []
    for node in ast.walk(ast.parse(code)):
        if is_gettext(node) and not all(name.isidentifier() for name in placeholders(node)):
            faults.append(f"line {node.lineno} has a placeholder that is not a plain name")
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and is_gettext(node.func.value):
            given = {keyword.arg for keyword in node.keywords}
            if node.func.attr == "format" and None not in given and placeholders(node.func.value) - given:
                faults.append(f"line {node.lineno} leaves a placeholder unfilled")
    return faults


def faults_by_file(suffix, find):
    found = {str(path.relative_to(ROOT)): find(path.read_text(encoding="utf-8")) for path in sources(suffix)}
    assert len(found) > 100
    return {path: faults for path, faults in found.items() if faults}


def test_no_template_has_words_outside_a_translation_tag():
    assert faults_by_file(".html", unmarked_text) == {}


def test_no_template_builds_a_plural_from_pieces():
    assert faults_by_file(".html", re.compile(r"\|pluralize").findall) == {}


def test_every_placeholder_is_named_and_filled():
    assert faults_by_file(".py", placeholder_faults) == {}


@pytest.mark.parametrize(
    ("template", "found"),
    [
        ("<p>{{ count }} teams</p>", ["teams"]),
        ('<input aria-label="Your name">', ["Your name"]),
        ('<p>{% translate "Rank" %}</p>', []),
    ],
)
def test_the_search_for_unmarked_words(template, found):
    assert unmarked_text(template) == found


@pytest.mark.parametrize("code", ['_("{} teams").format(3)', '_("{count} teams").format(number=3)', '_("{team.name}")'])
def test_the_search_for_bad_placeholders(code):
    assert placeholder_faults(code)
