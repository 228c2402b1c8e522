from django.core.files.uploadedfile import SimpleUploadedFile

from games.lessons.models import Lesson, Player
from tests.support.lessons import refusals_on
from tests.support.tabs import open_tab


def set_up(cast, game="rate-board", query=""):
    return open_tab(cast.teacher, "new_lesson", game, query=query)


def test_the_preset_for_one_lesson_needs_no_typing(cast):
    console = set_up(cast).press("Seat the class")
    assert "Period 1: ready to start" in console.text
    assert console.value_of("move_seconds") == "45"
    assert Lesson.objects.get().options == {
        "market": "dice",
        "minutes": 35,
        "rounds": 0,
        "peer_trades": "agreed",
        "sale_commission": False,
        "move_seconds": 45,
    }


def test_the_full_game_has_the_published_rules(cast):
    form = set_up(cast).follow("The full game")
    assert [form.value_of(name) for name in ("market", "minutes", "move_seconds")] == ["fingers", "40", "60"]


def test_options_can_be_changed(cast):
    set_up(cast).press("Seat the class", rounds=5, sale_commission="on", move_seconds="")
    options = Lesson.objects.get().options
    assert (options["rounds"], options["sale_commission"], options["move_seconds"]) == (5, True, 0)


def test_a_number_says_what_it_allows(cast):
    assert "2 to 60. Empty means the clock." in set_up(cast).text


def test_a_number_out_of_range_keeps_the_form_open(cast):
    form = set_up(cast).press("Seat the class", minutes=4)
    assert refusals_on(form) == ["Ensure this value is greater than or equal to 5."]
    assert form.page.select_one("main details").has_attr("open")
    assert not Lesson.objects.exists()


def test_a_lesson_can_be_for_guests_only(cast):
    assert "Guests: ready to start" in set_up(cast).press("Seat the class", classroom="").text
    assert not Player.objects.exists()


def test_another_teachers_class_cannot_be_chosen(cast):
    form = set_up(cast).press("Seat the class", classroom=cast.outsider.classroom_id)
    assert refusals_on(form) == ["Select a valid choice. That choice is not one of the available choices."]


def test_a_game_that_does_not_exist_is_not_found(cast):
    assert set_up(cast, "tiddlywinks").response.status_code == 404


def test_a_teachers_card_that_cannot_be_read_keeps_the_form(cast):
    form = set_up(cast, "venture").press("Seat the class", own_cards="What? | Yes")
    assert "Line 1 of your cards" in form.text
    assert form.value_of("own_cards") == "What? | Yes"
    assert not Lesson.objects.exists()


def years_file(years, gap=False):
    rows = [f"{1950 + year * (1 + gap)},{year - 9},4,2" for year in range(years)]
    return SimpleUploadedFile("made-up.csv", "\n".join(["year,stocks,bonds,inflation", *rows]).encode())


def test_long_run_is_simulated_unless_a_file_is_given(cast):
    form = set_up(cast, "long-run")
    assert "the columns year, stocks, bonds and inflation, in percent" in form.text
    assert "The full game" not in form.text  # It would be the same.
    form.press("Seat the class")
    assert Lesson.objects.get().options["history"] == ""


def test_a_file_of_real_years_becomes_the_history(cast):
    set_up(cast, "long-run").press("Seat the class", history=years_file(40))
    assert Lesson.objects.get().options["history"].startswith("1950,-900,400,200;1951,-800,")


def test_a_bad_file_keeps_the_rest_of_the_form(cast):
    form = set_up(cast, "long-run").press("Seat the class", history=years_file(40, gap=True), years="30")
    assert refusals_on(form) == ["Line 3: The years jump from 1950 to 1952. Add a row for each year between."]
    assert form.value_of("years") == "30"
    assert not Lesson.objects.exists()


def test_a_good_file_outlasts_another_mistake(cast):
    form = set_up(cast, "long-run").press("Seat the class", history=years_file(25))
    assert "The game lasts 40 years, but the file has only 25." in form.text
    assert "Keep using made-up.csv" in form.text
    form.press("Seat the class", years="20", move_seconds=1).press("Seat the class", move_seconds=20)
    assert Lesson.objects.get().options["history"].count(";") == 24


def test_a_kept_file_can_be_dropped_or_replaced(cast):
    set_up(cast, "long-run").press("Seat the class", history=years_file(25)).press("Seat the class", history_kept=None)
    form = set_up(cast, "long-run").press("Seat the class", history=years_file(25))
    form.press("Seat the class", history=years_file(41))
    assert [lesson.options["history"].count(",") for lesson in Lesson.objects.all()] == [3 * 41, 0]


def test_a_kept_file_that_was_changed_is_asked_for_again(cast):
    form = set_up(cast, "long-run").press("Seat the class", history_kept="1950,0,0,0")
    assert refusals_on(form) == ["Choose the file again."]
