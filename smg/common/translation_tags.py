"""Django's own translation tags, with what never changes between requests worked out once.

A board has over a hundred of them, and is drawn for every seat at every move.
"""

from django import template
from django.template import Context
from django.template.base import Node, Parser, Token
from django.templatetags import i18n
from django.utils.translation import get_language

register = template.Library()


class FixedSentence(Node):
    """A sentence with no figures, which is the same whenever it is drawn in one language."""

    def __init__(self, sentence: Node) -> None:
        self.sentence = sentence
        self.by_language: dict[str | None, str] = {}

    def render(self, context: Context) -> str:
        language = get_language()
        if language not in self.by_language:
            self.by_language[language] = self.sentence.render(context)
        return self.by_language[language]


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    node = i18n.do_translate(parser, token)
    _tag, message, *options = token.split_contents()
    is_a_literal = message[0] in "'\"" and not node.filter_expression.filters
    return FixedSentence(node) if is_a_literal and not options else node


@register.tag
def blocktranslate(parser: Parser, token: Token) -> Node:
    node = i18n.do_block_translate(parser, token)
    _message, figures = node.render_token_list(node.singular)
    has_only_words = token.split_contents()[1:] in ([], ["trimmed"]) and not figures
    return FixedSentence(node) if has_only_words else node
