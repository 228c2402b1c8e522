"""Checking an explanation from its page's text alone, as a student with a calculator would."""

import ast
import operator
import re
from fractions import Fraction
from math import ceil

from smg.rules.money import rounded
from tests.support.reading import number, words

OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


def calculate(working):
    source = re.sub(r"([\d.]+)%", r"(\1/100)", working.translate(str.maketrans("×÷−", "*/-", "$,")))

    def value(node):
        if isinstance(node, ast.BinOp):
            return OPERATORS[type(node.op)](value(node.left), value(node.right))
        if isinstance(node, ast.UnaryOp):
            return -value(node.operand)
        return Fraction(ast.get_source_segment(source, node))

    return value(ast.parse(source, mode="eval").body)


def check_calculation(row, least_places):
    working = words(row.select_one(".working"))
    result = words(row.td)
    exact = calculate(working) * (100 if result.endswith("%") else 1)
    scale = 10 ** max(-number(result).as_tuple().exponent, least_places)
    whole = ceil if "Rounded up" in words(row) else rounded
    expected = Fraction(whole(exact * scale), scale)
    # A product that is taken away is written without its sign.
    allowed = [expected] if "−" in working else [expected, -expected]
    assert Fraction(number(result)) in allowed, words(row)


def check_explanation(page):
    assert "Not explained" not in words(page), words(page)
    for table in page.select("table"):
        *steps, total = table.select("tbody tr")
        if steps:
            assert sum(number(words(step.td)) for step in steps) == number(words(total.td)), words(table)
        for row in table.select("tbody tr:has(.working)"):
            check_calculation(row, least_places=4 if words(table.th) in ("Day", "Shares") else 2)
