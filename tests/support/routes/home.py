from tests.support.visitors import ADULTS, SIGNED_IN

ROUTES = {
    "GET attention": ADULTS,
    "GET glossary": SIGNED_IN,
}
