"""Input past a limit is refused before the work that it would have caused."""

import io
import zipfile

import openpyxl
import pytest
from django import forms
from django.core.exceptions import ValidationError
from django.urls import get_resolver
from rest_framework import serializers

from accounts import rosters
from smg.api.plumbing import Input
from smg.common.tables import reading
from smg.common.tables.reading import BadFile
from smg.market.replay import files
from tests.support.cast import api_of
from tests.support.markets import market_data

SHEET = "xl/worksheets/sheet1.xml"


def ours(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith(("smg.", "games.")):
            yield kind
        yield from ours(kind)


def test_every_text_field_and_list_has_a_limit():
    assert get_resolver().url_patterns
    fields = {
        f"{form.__name__}.{name}": field for form in ours(forms.BaseForm) for name, field in form.base_fields.items()
    }
    for kind in (kind for kind in ours(Input) if "Output" not in kind.__name__):
        for name, field in kind().fields.items():
            fields |= {f"{kind.__name__}.{name}": field, f"{kind.__name__}.{name}[]": getattr(field, "child", None)}
    limited = (forms.CharField, serializers.CharField, serializers.ListField)
    assert len(fields) > 200
    assert [name for name, field in fields.items() if isinstance(field, limited) and not field.max_length] == []


def workbook(**changes):
    book = openpyxl.Workbook()
    whole = io.BytesIO()
    out = io.BytesIO()
    book.active.append(["Ada Example"])
    book.save(whole)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, changes.get(name, lambda data: data)(source.read(name)))
    return out


@pytest.mark.parametrize(("part", "size"), [(SHEET, 200_000_000), ("xl/styles.xml", 2_000_000)])
def test_a_zip_bomb_is_refused_unopened(part, size, monkeypatch):
    bomb = workbook(**{part: lambda data: data + b" " * size}).getvalue()
    monkeypatch.setattr(zipfile.ZipFile, "open", lambda *arguments, **options: pytest.fail("it was unpacked"))
    with pytest.raises(ValidationError, match="too large"):
        rosters.read_file(io.BytesIO(bomb))


def test_a_bomb_that_lies_about_its_size_is_refused():
    bomb = workbook(**{SHEET: lambda data: data.replace(b"<sheetData>", b"<sheetData>" + b" " * 50_000_000)})
    size = zipfile.ZipFile(bomb).getinfo(SHEET).file_size.to_bytes(4, "little")
    with pytest.raises(ValidationError, match="not an Excel workbook"):
        rosters.read_file(io.BytesIO(bomb.getvalue().replace(size, (900).to_bytes(4, "little"))))


def test_an_xml_bomb_is_refused():
    entities = b'<!DOCTYPE worksheet [<!ENTITY a "Ada"><!ENTITY b "&a;&a;&a;">]>'
    bomb = workbook(**{SHEET: lambda data: entities + data.replace(b"<sheetData>", b"<sheetData>&b;")})
    with pytest.raises(ValidationError, match="not an Excel workbook"):
        rosters.read_file(io.BytesIO(bomb.getvalue()))


@pytest.mark.parametrize(
    ("prices", "cause"),
    [
        ("date,symbol,open,close\n" + "bad,row,not,read\n" * 101, "more than 100 rows"),
        ("date,symbol,open,close\n" + "\n" * 1_200_000, "more than 1,100,000 lines"),
        ("date,symbol,open,close" + ",x" * reading.MAX_LINE, "longer than 20,000 characters"),
    ],
    ids=["rows", "lines", "width"],
)
def test_a_market_file_past_a_limit_is_refused_before_its_rows_are_read(prices, cause, monkeypatch):
    monkeypatch.setattr(files, "MAX_PRICES", 100)
    with pytest.raises(BadFile, match=cause):
        market_data(prices=prices)


def test_one_security_cannot_have_endless_actions():
    rows = "".join(f"2026-10-07,DIVI,dividend,0.{number:04},\n" for number in range(1, 502))
    with pytest.raises(BadFile, match="DIVI has more than 500 actions"):
        market_data(actions="date,symbol,kind,value,other_symbol\n" + rows)


def test_large_json_and_long_lists_are_refused_whole(cast):
    assert api_of(None).post("/api/v1/tokens/", {"username": "x" * 3_000_000}).status_code == 413
    reply = api_of(cast.teacher).post(
        f"/api/v1/competitions/{cast.competition.pk}/teams/", {"name": "A", "students": [{}] * 51}
    )
    assert reply.json() == {"students": ["Ensure this field has no more than 50 elements."]}
