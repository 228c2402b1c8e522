"""Adding a security to one competition."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.tabs import open_tab


def add(cast, prices="date,open,close\n2026-10-02,10,10\n2026-10-05,12,13\n", **typed):
    typed = {"symbol": "newco", "name": "New Company", "reason": "Listed late"} | typed
    upload = prices and SimpleUploadedFile("prices.csv", prices.encode())
    return open_tab(cast.teacher, "add_security", cast.competition).press("Add a security", prices=upload, **typed)


def test_it_is_logged_and_can_be_bought(cast):
    assert "Added NEWCO Listed late" in add(cast).text
    assert cast.go("10-05 10:00").order("buy", 10, "NEWCO").price == 12_0000


def test_it_needs_its_prices(cast):
    assert "Give its name, and a file with the columns date, open and close." in add(cast, prices=None).text


def test_a_symbol_that_is_taken_is_refused(cast):
    assert "Give a symbol that is not in this market yet." in add(cast, symbol="CALM").text


def test_a_bad_file_adds_nothing(cast):
    page = add(cast, prices="date,open,close\n2026-10-02,10,10\n2026-10-02,11,11\n")
    assert "There is already a price for 2026-10-02." in page.text
    assert not cast.market.securities.filter(symbol="NEWCO").exists()
