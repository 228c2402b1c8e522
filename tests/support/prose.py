"""Reading sentences as a browser sets them, so that a stray space before a period shows."""

from copy import copy


def prose(element):
    """Without the meanings of glossary terms, which stay hidden until they are asked for."""
    element = copy(element)
    for meaning in element.select("[popover]"):
        meaning.decompose()
    return " ".join(element.get_text().split())


def each(tab, selector):
    """The prose of each element that matches, in the main part of the page."""
    return [prose(element) for element in tab.page.main.select(selector)]


def card(tab, heading):
    """The card whose heading starts with these words, or None."""
    for title in tab.page.main.select(".card h2"):
        if prose(title).startswith(heading):
            return title.find_parent(class_="card")
    return None
