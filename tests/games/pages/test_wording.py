from django.utils import translation

from games.engine.words import Money, Seat, gettext
from games.pages.wording import with_bold_names, with_names
from tests.support.lessons import board_of, take_turn, text_of

SALE = gettext("{seat} sold {crop} for {price}.", seat=Seat(1), crop="wheat", price=Money(1200))


def test_a_seat_gets_its_name():
    assert with_names(SALE, ["Ada", "Ben & Cleo"]) == "Ben & Cleo sold wheat for $1,200."


def test_in_html_the_name_is_bold_and_everything_is_escaped():
    assert with_bold_names("@0 draws <Luck>.", ["Ben & Cleo"]) == "<b>Ben &amp; Cleo</b> draws &lt;Luck&gt;."


def test_a_name_that_looks_like_a_seat_is_left_alone():
    assert with_names(SALE, ["Ada", "@0"]) == "@0 sold wheat for $1,200."


def test_a_seat_that_the_table_does_not_have_is_left_as_written():
    assert with_names("Apples @5 each", ["Ada", "Ben"]) == "Apples @5 each"


def test_two_readers_see_one_log_in_their_own_languages(cast, lesson, monkeypatch):
    spanish = {
        "{seat} kept {kept} and sold {sold}, which fell to {price}.": "El {sold} bajó a {price}. {seat} guardó {kept}.",
        "coffee": "café",
        "rice": "arroz",
        "How to play %(game)s": "Cómo se juega a %(game)s",
        "Commodity Ring": "El Corro",
    }
    english_board = take_turn(cast.ada, lesson)
    monkeypatch.setattr(translation, "gettext", lambda message: spanish.get(message, message))
    spanish_board = board_of(cast.ben, lesson)

    assert text_of(english_board, ".news li") == ["Ada E kept rice and sold coffee, which fell to 5."]
    assert text_of(spanish_board, ".news li") == ["El café bajó a 5. Ada E guardó arroz."]
    assert text_of(spanish_board, "#how-to-play h2") == ["Cómo se juega a El Corro"]
