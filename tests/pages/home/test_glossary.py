from tests.support.reading import facts
from tests.support.tabs import open_tab


def test_it_gives_each_word_its_meaning(cast):
    meanings = facts(open_tab(cast.ada, "glossary").page)
    assert meanings["Commission"] == "The fee that you pay for each trade."
    assert {"Accrued interest", "ETF", "Yield"} <= meanings.keys()
