"""The kinds of visitor, and the patterns of what they get."""

VISITORS = ("student", "rival", "outsider", "teacher", "other teacher", "stranger", "coordinator", "other coordinator")
# y: let in.  f: 403.  n: 404.  s: asked to sign in.
ANYONE, SIGNED_IN, ADULTS, NOBODY = "yyyyyyyy", "yyyyysyy", "fffyysyy", "nnnnnnnn"
MEMBERS, TEAM, TRADERS = "yynynsyn", "ynnynsyn", "ynnfnsfn"
OWNER_PAGE, OWNER_CALL, OWNER_OF_TEAM = "fffynsyn", "ffnynsyn", "fnnynsyn"
TEACHER, COORDINATOR, OPERATOR = "fffynsnn", "fffnnsyn", "fffffsff"
PLAYERS, AT_THE_LESSON = "yynnnsnn", "yynynsnn"
