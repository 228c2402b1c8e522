"""Names as class lists write them."""

import re
from typing import NamedTuple

SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
PARTICLES = {"de", "del", "la", "las", "los", "da", "di", "dos", "du", "van", "von", "der", "den", "st", "st."}
# What an old Mac's or DOS's accented letters become when they are read as Windows's.
GARBLED = re.compile(r"[\u201a\u201e\u2020\u2021\u2030\u2039\u203aƒˆ˜™¡¢£¤¥]|[a-z][ŠŒŽŸ]|[a-z][–—][a-z]")
LIST_MARKER = re.compile(r"^(?:\d+[.)]?\s+|\d+[.)]|[-*•]\s+)")


class Name(NamedTuple):
    first: str
    last: str


def unnumbered(text: str) -> str:
    """Without the "12." or the bullet that starts a line of a list."""
    return LIST_MARKER.sub("", text)


def split(name: str) -> Name:
    """Takes "Ada Example" and "Example, Ada". A suffix such as Jr. joins the last name."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _is_suffix(part)]
    parts = [part for part in parts if part not in suffixes]
    if len(parts) > 1:
        return Name(first=" ".join(parts[1:]), last=" ".join([parts[0], *suffixes]))

    words = parts[0].split() if parts else [""]
    if len(words) > 2 and _is_suffix(words[-1]):
        suffixes.insert(0, words.pop())
    if len(words) == 1:
        return Name(first=words[0], last=" ".join(suffixes))
    return Name(first=" ".join(words[:-1]), last=" ".join([words[-1], *suffixes]))


def split_last_first(name: str) -> Name:
    """Takes "Example Ada" and "van der Example Jr. Ada"."""
    words = name.split()
    if "," in name or len(words) < 2:
        return split(name)

    length = 1  # of the last name, in words
    while length < len(words) - 1 and (words[length - 1].lower() in PARTICLES or _is_suffix(words[length])):
        length += 1
    return Name(first=" ".join(words[length:]), last=" ".join(words[:length]))


def without_last(name: str, last: str) -> str:
    """The first name, from a column beside the last names that may or may not repeat them."""
    return name.removesuffix(f" {last}").removeprefix(f"{last}, ") if last else name


def could_be_one(text: str) -> bool:
    """Whether it reads as a name rather than as a figure, a label or a sentence."""
    words = text.split()
    if not 0 < len(words) <= 5 or re.search(r"[\d@:;/|]", text):
        return False
    is_a_sentence = words[0][0].isupper() and words[-1][0].islower()
    return any(map(str.isalpha, text)) and not is_a_sentence


def _is_suffix(word: str) -> bool:
    return word.strip(".").lower() in SUFFIXES
