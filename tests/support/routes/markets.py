from tests.support.visitors import ADULTS, TEACHER

ROUTES = {
    "GET markets": ADULTS,
    "POST delete_market market": TEACHER,
    "POST disguise market": TEACHER,
    "GET disguise_key disguised": TEACHER,
    "GET from_feed": ADULTS,
    "POST forget_build build": TEACHER,
    "GET from_downloads": ADULTS,
    "GET market_preview draft": TEACHER,
}
