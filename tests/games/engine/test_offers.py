from games.engine.offers import Offers


def offers_between(*pairs):
    offers = Offers()
    for by, to in pairs:
        offers.make(by, to, None, "Some terms.")
    return offers


def test_a_new_offer_replaces_only_the_last_one_to_that_seat():
    assert list(offers_between((0, 1), (0, 2), (1, 0), (0, 1)).open) == [2, 3, 4]


def test_the_maker_can_withdraw_and_the_other_seat_can_answer():
    offers = offers_between((0, 1))
    answers = [[choice.name for choice in offers.choices(seat)] for seat in range(3)]
    assert answers == [["withdraw"], ["accept", "decline"], []]


def test_an_offers_number_is_never_used_again():
    offers = offers_between((0, 1))
    offers.lapse()
    offers.make(0, 1, None, "Other terms.")
    assert list(offers.open) == [2]
