from accounts.models.admission import Invitation, SiteOptions
from accounts.models.people import MAX_NAME, MAX_USERNAME, Classroom, Group, Role, SignInFailures, User
from accounts.models.programs import Division, Participant, Placed, Program, Region, School, name_key

__all__ = [
    "MAX_NAME",
    "MAX_USERNAME",
    "Classroom",
    "Division",
    "Group",
    "Invitation",
    "Participant",
    "Placed",
    "Program",
    "Region",
    "Role",
    "School",
    "SignInFailures",
    "SiteOptions",
    "User",
    "name_key",
]
