from tests.support.cast import api_of
from tests.support.uploads import FLAT, HUNDREDFOLD, INDEX, downloads, is_made, made

UNNAMED = {"Example Corp Price History.csv": FLAT, "ODD.csv": FLAT}


def post(cast, texts, index=INDEX, **more):
    return api_of(cast.teacher).post("/api/v1/markets/downloads/", downloads(texts, index) | more, format="multipart")


def test_clean_files_become_a_market_at_once(cast):
    reply = post(cast, {"EXMP.csv": FLAT})
    assert reply.status_code == 201
    assert reply.json() == {
        "id": cast.teacher.markets.get(name="Mine").pk,
        "name": "Mine",
        "first_day": "2026-10-02",
        "last_day": "2026-10-06",
        "symbols": ["EXMP"],
        "fixes": [],
        "notes": [],
    }


def test_a_doubt_that_needs_a_person_is_refused(cast):
    reply = post(cast, {"ODD.csv": HUNDREDFOLD})
    assert reply.status_code == 400
    assert reply.json()["prices"] == [
        "ODD, 2026-10-05: The file reports a very large dividend of $25.00 a share, which may be 100 times too much. "
        "The price went from $100.00 to $99.75. Suggested: Pay holders $0.25 a share. "
        "Send accept_suggestions to take that, or choose on the pages."
    ]
    assert not is_made()


def test_its_fix_can_be_accepted(cast):
    reply = post(cast, {"ODD.csv": HUNDREDFOLD}, accept_suggestions=True)
    [fix] = reply.json()["fixes"]
    assert reply.status_code == 201
    assert (fix["symbol"], fix["date"], fix["fix"]) == ("ODD", "2026-10-05", "Pay holders $0.25 a share")


def test_the_fixes_that_the_prices_settle_are_made_and_listed(cast):
    twice = HUNDREDFOLD.replace(",25", ",0.25") + "2026-10-06,100,100,100,0.25\n"
    reply = post(cast, {"ODD.csv": twice})
    assert (reply.status_code, reply.data["fixes"][0]["fix"]) == (201, "Pay it once, on October 5")
    assert len(made().actions) == 1


def test_the_notes_say_what_was_filled_in_and_which_crash_was_kept(cast):
    reply = post(cast, {"ODD.csv": "Date,Open,Close\n2026-10-02,99,100\n2026-10-05,,100\n2026-10-06,41,40\n"})
    assert reply.json()["notes"] == [
        "ODD: The open is missing for 2026-10-05, so the previous close is used.",
        "ODD: On 2026-10-06: The price went from $100.00 to $41.00, and no split or dividend explains it. "
        "It is kept as a real move.",
    ]


def test_a_missing_symbol_is_asked_for(cast):
    problem, advice = post(cast, UNNAMED).data["prices"]
    assert "does not say which symbol" in problem
    assert advice == "To give a symbol, name the file after it, such as AAPL.csv, or send the field symbols."


def test_too_few_symbols_are_refused(cast):
    reply = post(cast, UNNAMED, symbols=["EXMP"])
    assert reply.json() == {"symbols": ["Send 2: one for each security in the price files."]}


def test_an_empty_symbol_keeps_the_files_own(cast):
    assert post(cast, UNNAMED, symbols=["exmp", ""]).data["symbols"] == ["EXMP", "ODD"]


def test_a_fault_in_a_price_file_names_the_file(cast):
    assert post(cast, {"ODD.csv": "nonsense"}).data["prices"][0].startswith("ODD.csv: ")


def test_a_fault_in_the_benchmark_is_given_under_its_own_field(cast):
    assert list(post(cast, {"ODD.csv": FLAT}, index="nonsense").data) == ["benchmark"]


def test_91_files_are_too_many(cast):
    reply = post(cast, {f"S{number}.csv": FLAT for number in range(91)})
    assert reply.json() == {"prices": ["Ensure this field has no more than 90 elements."]}
