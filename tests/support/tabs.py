"""A browser's tab without the browser: it sends a page's forms exactly as they were rendered."""

from dataclasses import dataclass
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse

from tests.support.reading import words


@dataclass
class Submission:
    client: Client
    address: str
    values: dict

    def send(self):
        """Returns the page that it leads to."""
        return Tab(self.client, self.address, self.client.post(self.address, self.values, follow=True))


class Tab:
    def __init__(self, client, address, response=None):
        self.client = client
        self.response = response or client.get(address, follow=True)
        self.address = address
        for location, _ in self.response.redirect_chain:
            self.address = urljoin(self.address, location)
        self.page = BeautifulSoup(self.response.text, "html.parser")

    @property
    def text(self):
        return words(self.page.main)

    @property
    def path(self):
        return urlsplit(self.address).path

    def reload(self):
        return Tab(self.client, self.address)

    def follow(self, label):
        link = next(link for link in self.page.select("a[href]") if words(link).startswith(label))
        return Tab(self.client, urljoin(self.address, link["href"]))

    def value_of(self, name):
        return _value(self.page.select_one(f'[name="{name}"]'))

    def fill_in(self, label, within="body", **typed):
        """A value of None unticks a box."""
        buttons = self.page.select(f"{within} button")
        button = next((button for button in buttons if words(button).startswith(label)), None)
        assert button is not None, f"There is no button {label!r} in: {self.text}"
        return self.submission(button, **typed)

    def press(self, label, within="body", **typed):
        return self.fill_in(label, within, **typed).send()

    def submission(self, button, **typed):
        form = self.form_of(button)
        values = {}
        for field in self.fields_of(form):
            if (value := _value(field)) is not None:
                values.setdefault(field["name"], []).append(value.replace("\r\n", "\n").replace("\n", "\r\n"))
        if button.has_attr("name"):
            values[button["name"]] = button.get("value", "")
        values = {name: value for name, value in (values | typed).items() if value is not None}
        action = button.get("formaction") or form.get("action") or self.address
        return Submission(self.client, urljoin(self.address, action).partition("#")[0], values)

    def fields_of(self, form):
        fields = self.page.select("input[name], select[name], textarea[name]")
        return [field for field in fields if self.form_of(field) is form]

    def form_of(self, button):
        return self.page.find(id=button["form"]) if button.has_attr("form") else button.find_parent("form")


def _value(field):
    if field.name == "textarea":
        return field.text.removeprefix("\n")
    if field.name == "select":
        option = field.select_one("option[selected]") or field.option
        return option.get("value", option.text) if option else None
    if field.get("type") in ("checkbox", "radio"):
        return field.get("value", "on") if field.has_attr("checked") else None
    return None if field.get("type") == "file" else field.get("value", "")


def open_tab(user, route, *subjects, query=""):
    """In a browser of the user's own. A subject is a row, or its id."""
    client = Client(enforce_csrf_checks=True)
    if user:
        client.force_login(user)
    address = reverse(route, args=[getattr(subject, "pk", subject) for subject in subjects])
    return Tab(client, f"{address}?{query}" if query else address)
