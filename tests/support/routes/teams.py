from tests.support.visitors import TEAM, TRADERS

ROUTES = {
    "GET summary team": TEAM,
    "POST seen team": TRADERS,
    "GET holdings team": TEAM,
    "GET history team": TEAM,
    "GET gains team": TEAM,
    "GET timeline team": TEAM,
    "GET explain team figure": TEAM,
    "GET explain_entry team entry": TEAM,
    "GET why team": TEAM,
    "GET statement team": TEAM,
}
