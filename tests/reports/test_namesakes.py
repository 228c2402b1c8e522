from smg.reports import namesakes


def test_only_those_who_share_a_name_are_picked_out():
    assert namesakes.sharing({1: "Owls", 2: "Foxes", 3: "Owls"}) == {1, 3}


def test_names_that_differ_only_in_case_get_their_ids():
    assert namesakes.told_apart({1: "Owls", 2: "Foxes", 3: "OWLS"}) == {1: "Owls #1", 2: "Foxes", 3: "OWLS #3"}


def test_a_detail_is_added_only_where_it_is_needed():
    classes = {1: ("Period 1", "Ms. Example"), 2: ("Period 1", "Mr. Sample"), 3: ("Club", "Mr. Sample")}
    assert namesakes.qualified(classes) == {1: "Period 1 (Ms. Example)", 2: "Period 1 (Mr. Sample)", 3: "Club"}


def test_the_id_follows_a_detail_that_is_shared_too():
    classes = {1: ("Club", "Ms. Example"), 2: ("Club", "Ms. Example")}
    assert namesakes.qualified(classes) == {1: "Club (Ms. Example) #1", 2: "Club (Ms. Example) #2"}
