"""The kinds of visitor, and the patterns of what they get."""

VISITORS = ("student", "rival", "outsider", "teacher", "other teacher", "stranger", "coordinator", "other coordinator")
# y: let in.  f: 403.  n: 404.  s: asked to sign in.
ANYONE = "yyyyyyyy"
SIGNED_IN = "yyyyysyy"
ADULTS = "fffyysyy"
NOBODY = "nnnnnnnn"
MEMBERS = "yynynsyn"
TEAM = "ynnynsyn"
TRADERS = "ynnfnsfn"
OWNER_PAGE = "fffynsyn"
OWNER_CALL = "ffnynsyn"
OWNER_OF_TEAM = "fnnynsyn"
TEACHER = "fffynsnn"
COORDINATOR = "fffnnsyn"
OPERATOR = "fffffsff"
PLAYERS = "yynnnsnn"
AT_THE_LESSON = "yynynsnn"
