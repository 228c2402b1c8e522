from tests.support.lessons import console_of, join, seat_names


def test_a_refused_guest_is_forgotten_and_shut_out(ready):
    guest = join(ready, "Zed")
    assert "Zed" not in console_of(ready).press("Refuse Zed").text
    assert guest.reload().path == "/join/"


def test_a_refused_nickname_can_be_used_again(ready):
    join(ready, "Zed")
    console_of(ready).press("Refuse Zed")
    assert "Waiting for your teacher to let you in" in join(ready, "Zed").text


def test_refusing_a_guest_who_was_admitted_meanwhile_frees_their_seat(ready):
    join(ready, "Zed")
    second_tab = console_of(ready)
    console_of(ready).press("Admit Zed")
    second_tab.press("Refuse Zed")
    assert seat_names(ready) == ["Ada E", "Ben E", "Cleo E", "Seat 4"]
