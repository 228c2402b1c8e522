from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.cast import api_of

BONDS = "symbol,name,kind,coupon,maturity,rating\nMINE,Example Mines,corporate,5,2030-06-01,A\n"


def upload(cast, **texts):
    files = {name: SimpleUploadedFile(f"{name}.csv", text.encode()) for name, text in texts.items()}
    return api_of(cast.teacher).post(f"/api/v1/competitions/{cast.competition.pk}/bonds/", files, format="multipart")


def test_it_counts_the_bonds_and_prices_that_were_stored(live):
    prices = "date,symbol,close\n2026-10-01,MINE,98.5\n2026-10-02,MINE,98\n"
    assert upload(live.cast, bonds=BONDS, prices=prices).json() == {"bonds": 1, "prices": 2}


def test_a_bad_file_is_named(live):
    reply = upload(live.cast, bonds=BONDS.replace("2030-06-01", "someday"))
    assert (reply.status_code, list(reply.data)) == (400, ["bonds"])


def test_a_replay_takes_no_bond_list(cast):
    assert upload(cast, bonds=BONDS).status_code == 409
