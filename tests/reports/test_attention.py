from smg.coursework import drafts, journals
from smg.reports.attention import needs_attention
from tests.support.cast import browser_of


def test_what_needs_attention(cast):
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    cast.order("buy", 10, "SMALL", by=cast.cleo)
    browser_of(cast.ada)
    journals.hand_in(cast.ada, cast.competition, 1, "Done")
    drafts.save(cast.ben, cast.competition, 1, drafts.Writing("Not yet"))
    journals.respond(cast.cleo, cast.competition, 1, excused=True)
    found = needs_attention(cast.go("10-07 10:00").teacher)
    assert (found.never_signed_in, found.not_traded) == ([cast.ben, cast.cleo], [cast.foxes])
    assert [(account.team, account.margin_deadline.day) for account in found.margin_calls] == [(cast.otters, 13)]
    assert ([account.team for account in found.one_stock], [order.reason for order in found.refused]) == (
        [cast.otters],
        ["small_cap"],
    )
    assert [(student, weeks) for _, student, weeks in found.missing_journals] == [(cast.ben, [1])]
