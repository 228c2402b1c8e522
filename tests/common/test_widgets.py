"""A remembered drop-down list is always what Django would have drawn."""

from django import forms
from django.utils.functional import lazy

from smg.common.widgets import RememberedSelect

COLORS = [("", "Any color"), (1, "Red"), (2, "<Blue>")]


def test_it_follows_its_name_value_attributes_and_choices():
    for choices in (COLORS, COLORS[:2], [*COLORS[:2], (2, "Navy")]):
        for name in ("color", "shade"):
            for value in (None, "", 2, "2", "unknown"):
                for attributes in ({}, {"id": "first"}, {"required": True}, {"required": False}):
                    plain = forms.Select({"class": "wide"}, choices).render(name, value, attributes)
                    assert RememberedSelect({"class": "wide"}, choices).render(name, value, attributes) == plain


def test_it_follows_the_readers_language():
    words = {"color": "Color"}
    label = lazy(lambda: words["color"], str)()
    widget = RememberedSelect({"aria-label": label}, [("", label)])
    assert widget.render("color", None).count("Color") == 2
    words["color"] = "Couleur"
    assert widget.render("color", None).count("Couleur") == 2


def test_it_is_drawn_only_once(monkeypatch):
    first = RememberedSelect(choices=COLORS).render("color", 1)
    monkeypatch.delattr(forms.Widget, "render")
    assert RememberedSelect(choices=COLORS).render("color", 1) == first
