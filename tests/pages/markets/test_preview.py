from datetime import date

from smg.market.models import Build, Market
from smg.market.replay import builds, drafts
from tests.support.reading import rows
from tests.support.series import doubtful_downloads, ticks
from tests.support.tabs import open_tab
from tests.support.uploads import FLAT, HUNDREDFOLD, is_made, made, preview_of, symbols_made

UNNAMED = {"Example Corp Price History.csv": FLAT, "ODD.csv": FLAT}


def answer_field(tab):
    return tab.page.select_one("input[type=radio]")["name"]


def test_a_doubt_is_shown_with_its_suggested_fix(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD})
    assert "1 thing in the prices looks wrong. The suggested fix is chosen for it." in tab.text
    assert "October 5, 2026 Needs your judgment" in tab.text
    assert "a very large dividend of $25.00 a share" in tab.text
    assert "Pay holders $0.25 a share (suggested)" in tab.text


def test_several_doubts_are_counted(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD, "EXMP.csv": HUNDREDFOLD})
    assert "2 things in the prices look wrong. The suggested fix is chosen for each." in tab.text


def test_no_market_exists_until_the_preview_is_confirmed(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD})
    assert not is_made()
    assert "Mine is ready to play" in tab.press("Make the market").text
    assert [action.amount for action in made().actions] == [ticks(0.25)]


def test_the_prices_as_they_came_are_dropped_once_the_market_is_made(cast):
    preview_of(cast, {"ODD.csv": HUNDREDFOLD}).press("Make the market")
    assert not Build.objects.get().parts.filter(fetched__isnull=False)


def test_another_fix_can_be_chosen(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD})
    tab.press("Make the market", **{answer_field(tab): "1"})
    assert made().actions == []


def test_a_chosen_fix_is_kept_through_a_refusal(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD})
    refused = tab.press("Make the market", **{answer_field(tab): "2", "symbol.1": ""})
    assert refused.page.select_one("input[type=radio][checked]")["value"] == "2"


def test_an_answer_that_was_never_offered_makes_no_market(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD})
    assert "raise a new doubt" in tab.press("Make the market", **{answer_field(tab): "seven"}).text
    assert not is_made()


def test_a_symbol_is_filled_in_only_if_the_file_gives_one(cast):
    tab = preview_of(cast, UNNAMED)
    assert (tab.value_of("symbol.1"), tab.value_of("symbol.2")) == ("", "ODD")


def test_a_missing_symbol_is_asked_for_and_the_others_are_kept(cast):
    tab = preview_of(cast, UNNAMED).press("Make the market", **{"symbol.2": "acm-b"})
    assert "does not say which symbol" in tab.text
    assert tab.value_of("symbol.2") == "ACM.B"
    assert tab.page.select_one("[aria-invalid]")["name"] == "symbol.1"


def test_two_securities_cannot_share_a_symbol(cast):
    tab = preview_of(cast, UNNAMED).press("Make the market", **{"symbol.1": "acm.b", "symbol.2": "acm-b"})
    assert "ACM.B already" in tab.text


def test_a_symbol_must_look_like_one(cast):
    assert "up to 16 letters" in preview_of(cast, UNNAMED).press("Make the market", **{"symbol.1": "<b>"}).text


def test_any_symbol_can_be_changed(cast):
    preview_of(cast, UNNAMED).press("Make the market", **{"symbol.1": " exmp ", "symbol.2": "acm-b"})
    assert symbols_made() == ["EXMP", "ACM.B"]


def test_a_security_can_be_left_out_but_not_all_of_them(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD, "EXMP.csv": FLAT})
    tab = tab.press("Make the market", **{"keep.1": None, "keep.2": None})
    assert "Keep at least one" in tab.text
    tab.press("Make the market", **{"keep.2": "on"})
    assert symbols_made() == ["EXMP"]


def test_a_security_that_is_left_out_needs_no_symbol(cast):
    preview_of(cast, UNNAMED).press("Make the market", **{"keep.1": None})
    assert symbols_made() == ["ODD"]


def test_a_doubt_that_the_page_did_not_show_is_never_answered_unseen(cast):
    tab = preview_of(cast, {"ODD.csv": HUNDREDFOLD}).press("Make the market", **{"keep.1": None})
    tab = tab.press("Make the market", **{"keep.1": "on"})
    assert "raise a new doubt" in tab.text
    assert "October 5, 2026 New" in tab.text
    assert not is_made()
    assert "ready to play" in tab.press("Make the market").text


def test_two_open_previews_make_one_market(cast):
    first = preview_of(cast, {"ODD.csv": HUNDREDFOLD})
    second = first.reload()
    first.press("Make the market")
    assert "has been made already" in second.press("Make the market", **{answer_field(second): "1"}).text
    assert len(made().actions) == 1


def test_a_preview_waits_on_the_list_and_can_be_discarded(cast):
    drafts.keep_downloads(cast.teacher, "Mine", doubtful_downloads())
    listed = open_tab(cast.teacher, "markets")
    preview = listed.follow("Check the prices")
    listed.press("Discard")
    assert "was discarded" in preview.press("Make the market").text
    assert not Market.objects.filter(name="Mine")


def test_a_market_that_is_still_being_fetched_has_no_preview(cast):
    build = builds.start_build(cast.teacher, "Later", ["CALM"], date(2020, 1, 2), date(2020, 2, 3))
    assert open_tab(cast.teacher, "market_preview", build).path == "/markets/"


def test_the_preview_says_what_was_filled_in_and_which_crash_was_kept(cast):
    text = preview_of(cast, {"ODD.csv": "Date,Open,Close\n2026-10-02,99,100\n2026-10-05,,100\n2026-10-06,41,40\n"}).text
    assert "previous close" in text
    assert "1 large move in price, taken to be real" in text
    assert "from $100.00 to $41.00" in text
    assert "Nothing in the prices looks wrong" in text


def test_a_move_that_was_taken_to_be_real_can_be_made_a_split(cast):
    tab = preview_of(cast, {"ODD.csv": "Date,Open,Close\n2026-10-02,99,100\n2026-10-05,54,55\n"})
    tab.press("Make the market", **{answer_field(tab): "1"})
    assert [action.ratio for action in made().actions] == [2]


def test_a_row_lists_the_dividends_and_splits(cast):
    text = "Date,Open,Close,Dividend,Split\n2026-10-02,99,100,,\n2026-10-05,99,99,1,\n2026-10-06,49.5,50,,2\n"
    assert "1 dividend Split 2-for-1 on Oct 6, 2026." in rows(preview_of(cast, {"ODD.csv": text}).page.table)[1]


def test_a_row_says_when_the_prices_allow_for_a_split_already(cast):
    text = "Date,Open,Close,Split\n2026-10-02,99,100,\n2026-10-05,100,100,4\n"
    assert "The prices allow for the split of Oct 5, 2026 already." in preview_of(cast, {"ODD.csv": text}).text


def test_a_row_says_when_a_file_is_taken_for_a_mutual_fund(cast):
    text = "Date,Close\n2026-10-02,20\n2026-10-05,21\n"
    assert "A mutual fund: it trades at the close." in preview_of(cast, {"EXMPX.csv": text}).text
