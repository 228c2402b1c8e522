from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.prose import each
from tests.support.reading import rows
from tests.support.tabs import open_tab

BONDS = "symbol,name,kind,coupon,maturity,rating\nMINE,Example Mines,corporate,5,2030-06-01,A\n"
PRICES = "date,symbol,close\n2026-10-01,MINE,98.5\n"


def bonds_page(cast):
    return open_tab(cast.teacher, "bonds", cast.competition)


def upload(cast, **texts):
    files = {name: SimpleUploadedFile(f"{name}.csv", text.encode()) for name, text in texts.items()}
    return bonds_page(cast).press("Upload", **files)


def test_a_list_replaces_the_example_bonds(live):
    live.cast.start("live", bonds=True)
    uploaded = upload(live.cast, bonds=BONDS)
    assert each(uploaded, ".notice") == ["Bonds on the list: 1. Prices stored: 0."]
    assert rows(uploaded.page.table) == ["Example Mines MINE Jun 1, 2030 A Model"]


def test_uploaded_prices_take_the_place_of_the_model(live):
    uploaded = upload(live.cast, bonds=BONDS, prices=PRICES)
    assert "Prices stored: 1." in uploaded.text
    assert rows(uploaded.page.table) == ["Example Mines MINE Jun 1, 2030 A Uploaded"]


def test_a_bad_file_is_named_at_its_own_field_and_nothing_is_stored(live):
    refused = upload(live.cast, bonds=BONDS, prices=PRICES.replace("MINE", "OTHER"))
    assert each(refused, "#id_prices_error")[0].startswith("Line 2:")
    assert "No bonds of its own." in refused.text


def test_rules_without_bonds_are_pointed_out(live):
    assert each(bonds_page(live.cast), ".notice") == ["This competition's rules do not allow bonds."]


def test_a_replay_takes_no_bond_list(cast):
    assert "Only a live competition has a bond list of its own." in upload(cast, bonds=BONDS).text
