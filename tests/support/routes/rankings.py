from tests.support.visitors import MEMBERS, OWNER_PAGE, TEAM

ROUTES = {
    "GET rankings competition": MEMBERS,
    "GET projector competition": OWNER_PAGE,
    "GET class_luck competition": OWNER_PAGE,
    "GET luck team": TEAM,
}
