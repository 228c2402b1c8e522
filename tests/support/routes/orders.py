from tests.support.visitors import TEAM, TRADERS

ROUTES = {
    "GET conduct team": TRADERS,
    "GET trade team": TRADERS,
    "GET ticket_preview team": TRADERS,
    "POST place_order team": TRADERS,
    "GET orders team": TEAM,
    "GET order order": TEAM,
    "POST cancel order": TRADERS,
}
