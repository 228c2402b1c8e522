import pytest
from django.template import Context, Template

from smg.common import translation_tags


@pytest.mark.parametrize(
    "source",
    [
        "{% translate word %}",
        '{% translate ""|add:word %}',
        '{% translate "Rank" as rank %}{{ word }}',
        "{% blocktranslate %}{{ word }}{% endblocktranslate %}",
        "{% blocktranslate trimmed with other=word %} {{ other }} {% endblocktranslate %}",
    ],
)
def test_a_sentence_with_a_figure_is_drawn_afresh_and_escaped(source):
    template = Template(source)
    assert template.render(Context({"word": "first"})) == "first"
    assert template.render(Context({"word": "<b>"})) == "&lt;b&gt;"


def test_a_plural_with_no_figure_follows_its_count():
    template = Template("{% blocktranslate count n=teams %}team{% plural %}teams{% endblocktranslate %}")
    assert [template.render(Context({"teams": teams})) for teams in (1, 2)] == ["team", "teams"]


def test_a_sentence_that_is_kept_in_a_variable_is_set_every_time():
    template = Template('{% translate "Rank" as rank %}{{ rank }}')
    assert [template.render(Context()) for _ in range(2)] == ["Rank", "Rank"]


@pytest.mark.parametrize("source", ['{% translate "Rank" %}', "{% blocktranslate %}Rank{% endblocktranslate %}"])
def test_each_language_gets_its_own_fixed_sentence(source, monkeypatch):
    template = Template(source)
    assert template.render(Context()) == "Rank"
    monkeypatch.setattr("django.utils.translation._trans.gettext", lambda message: "Puesto")
    assert template.render(Context()) == "Rank"
    monkeypatch.setattr(translation_tags, "get_language", lambda: "es")
    assert template.render(Context()) == "Puesto"
