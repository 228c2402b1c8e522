from games.engine.words import Money, Seat, gettext
from games.pages.wording import with_bold_names, with_names

SALE = gettext("{seat} sold {crop} for {price}.", seat=Seat(1), crop="wheat", price=Money(1200))


def test_a_seat_gets_its_name():
    assert with_names(SALE, ["Ada", "Ben & Cleo"]) == "Ben & Cleo sold wheat for $1,200."


def test_in_html_the_name_is_bold_and_everything_is_escaped():
    assert with_bold_names("@0 draws <Luck>.", ["Ben & Cleo"]) == "<b>Ben &amp; Cleo</b> draws &lt;Luck&gt;."


def test_a_name_that_looks_like_a_seat_is_left_alone():
    assert with_names(SALE, ["Ada", "@0"]) == "@0 sold wheat for $1,200."


def test_a_seat_that_the_table_does_not_have_is_left_as_written():
    assert with_names("Apples @5 each", ["Ada", "Ben"]) == "Apples @5 each"
