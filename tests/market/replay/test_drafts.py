from dataclasses import replace
from fractions import Fraction

from smg.market.replay import drafts
from smg.market.replay.proposals import propose
from smg.wording import market as wording
from smg.wording import words
from tests.support.series import benchmark, doubtful_downloads, october, series_of


def test_a_series_comes_back_whole(cast):
    series = replace(
        series_of({0: 100}, dividends={6: 0.25}, splits={13: "3/2"}, file="ODD.csv"),
        as_traded={october(13): False},
        implied_dividends={october(6): Fraction(2501)},
        notes=[wording.ONLY_CLOSES()],
        name="Odd Co",
        sector="Food",
        exchange="Cboe",
    )
    build = drafts.keep_downloads(cast.teacher, "Mine", [benchmark(), series])
    assert drafts.series_of(build) == [benchmark(), series]


def test_a_note_that_an_earlier_version_stored_as_a_sentence_still_reads(cast):
    build = drafts.keep_downloads(cast.teacher, "Mine", doubtful_downloads())
    part = build.parts.get(symbol="ODD")
    part.fetched["notes"] = ["The open is missing for {one} day."]
    part.save()
    [note] = drafts.series_of(build)[1].notes
    assert words(note) == "The open is missing for {one} day."


def test_a_build_makes_only_one_market(cast):
    build = drafts.keep_downloads(cast.teacher, "Mine", doubtful_downloads())
    proposal = propose(drafts.series_of(build), {})
    assert drafts.make_market(build, proposal).name == "Mine"
    assert drafts.make_market(build, proposal) is None
