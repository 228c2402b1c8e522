import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template

from games.engine.words import Seat, gettext


def drawn(markup, **context):
    html = Template("{% load boards %}" + markup).render(Context({"names": ["Ada", "<Ben>"], **context}))
    return BeautifulSoup(html, "html.parser")


def options_of(page):
    return [(option["value"], option.text) for option in page.select("option")]


def test_does_gives_a_button_its_move_and_the_form_with_the_stamp():
    button = drawn('<button {% does "buy" share=3 side="a b" %}>').button
    assert button.attrs == {"form": "moves", "name": "move", "value": "buy?share=3&side=a+b"}


def test_a_list_can_name_seats_and_sentences():
    page = drawn('{% select "to" choices aria_label="With" %}', choices={1: Seat(1), "bank": gettext("The Bank")})
    assert options_of(page) == [("1", "<Ben>"), ("bank", "The Bank")]
    assert page.find("select").attrs == {"name": "to", "aria-label": "With"}


def test_values_can_be_their_own_labels():
    assert options_of(drawn('{% select "due" rounds %}', rounds=range(2, 4))) == [("2", "2"), ("3", "3")]


def test_the_same_list_at_another_table_has_that_tables_names():
    markup = '{% select "to" choices %}'
    assert options_of(drawn(markup, choices={0: Seat(0)})) == [("0", "Ada")]
    assert options_of(drawn(markup, choices={0: Seat(0)}, names=["Cleo"])) == [("0", "Cleo")]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_its_spots_and_says_its_number(face):
    die = drawn("{{ face|die }}", face=face).svg
    assert len(die.select("circle")) == face
    assert die["aria-label"] == f"Die: {face}"


def test_figures_have_a_true_minus_sign():
    assert drawn("{{ loss|dollars }} {{ loss|signed }} {{ 40|signed }}", loss=-1200).text == "−$1,200 −1,200 +40"
