"""A real `smg serve` whose mail goes to the test's own mail server."""

import re

from tests.support.plain_browser import PlainBrowser

PASSWORD = "chalk dust 42"
SENDER = "smg@school.example"


def address_of(username):
    return f"{username}@school.example"


def link_in(message):
    [link] = re.findall(r"http\S+", message.get_content())
    return link


def account(username):
    """What a newcomer types into the sign-up form."""
    return {
        "name": username.title(),
        "email": address_of(username),
        "username": username,
        "password": PASSWORD,
        "again": PASSWORD,
        "adult": "on",
    }


class MailingSite:
    def __init__(self, site, mail):
        self.site = site
        self.mail = mail
        site.env |= {"EMAIL_URL": mail.url, "SMG_MAIL_FROM": SENDER}
        [setup_link] = re.findall(r"http\S+/setup/\S+", site.start().log.read_text())
        self.operator = PlainBrowser()
        typed = {"name": "Zoë Example", "username": "operator", "password": PASSWORD, "again": PASSWORD}
        self.operator.open(setup_link).press("Create", **typed)

    def open(self, path, browser=None):
        return (browser or PlainBrowser()).open(self.site.url + path)

    def people_page(self):
        return self.open("/site/people/", self.operator)

    def last_link_to(self, username):
        return link_in(self.mail.sent_to(address_of(username))[-1])

    def invite(self, username, role="teacher"):
        """Returns the link that was mailed."""
        self.people_page().press(f"Invite a {role}", email=address_of(username))
        return self.last_link_to(username)

    def add_teacher(self, username, role="teacher"):
        """Returns a browser in which they are signed in."""
        browser = PlainBrowser()
        browser.open(self.invite(username, role)).press("Create my account", **account(username))
        return browser

    def sign_in(self, username, password):
        return self.open("/sign-in/").press("Sign in", username=username, password=password)
