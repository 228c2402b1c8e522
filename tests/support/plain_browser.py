"""A browser with no scripts, for a real server. It keeps cookies, follows redirects and posts forms as rendered."""

import urllib.error
import urllib.request
from urllib.parse import urlencode, urljoin

from bs4 import BeautifulSoup


class PlainBrowser:
    def __init__(self):
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())

    def open(self, url, posted=None):
        try:
            reply = self.opener.open(url, posted and urlencode(posted).encode(), timeout=120)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return Page(self, reply)


class Page:
    def __init__(self, browser, reply):
        self.browser = browser
        self.url = reply.url
        self.status = reply.status
        self.html = BeautifulSoup(reply.read(), "html.parser")
        self.text = " ".join(self.html.get_text(" ").split())

    @property
    def signed_in_as(self):
        name = self.html.select_one("header .name")
        return name and name.get_text()

    def press(self, label, **typed):
        """Sends a button's form. The page stays as it is, so pressing again sends the very same thing."""
        [button] = [button for button in self.html.select("form button") if label in button.get_text()]
        form = button.find_parent("form")
        fields = form.select("input[name]")
        assert {*typed, "form_key"} <= {field["name"] for field in fields}
        values = {field["name"]: field.get("value", "") for field in fields if field.get("type") != "checkbox"}
        if button.get("name"):
            values[button["name"]] = button["value"]
        return self.browser.open(urljoin(self.url, form.get("action", "")), values | typed)
