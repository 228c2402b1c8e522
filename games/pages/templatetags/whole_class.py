"""For boards that are drawn forty at a time: `{% load whole_class %}`."""

from django import template
from django.template.base import FilterExpression, Node, NodeList, Parser, Token
from django.utils.translation import get_language

register = template.Library()


class SameForAll(Node):
    def __init__(self, contents: NodeList, keys: list[FilterExpression]) -> None:
        self.nodelist = contents
        self.keys = keys

    def render(self, context: template.Context) -> str:
        drawn: dict[object, str] | None = context.get("drawn_for_all")
        if drawn is None:
            return self.nodelist.render(context)
        key = (self, get_language(), *[key.resolve(context) for key in self.keys])
        if key not in drawn:
            drawn[key] = self.nodelist.render(context)
        return drawn[key]


@register.tag
def sameforall(parser: Parser, token: Token) -> Node:
    """`{% sameforall KEY … %} … {% endsameforall %}` is drawn once for all the boards of one `Drawing`.

    Its keys must name everything in it that can differ between seats, or between two passes of a loop.
    """
    _tag, *keys = token.split_contents()
    contents = parser.parse(["endsameforall"])
    parser.delete_first_token()
    return SameForAll(contents, [parser.compile_filter(key) for key in keys])
