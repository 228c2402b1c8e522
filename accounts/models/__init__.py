from accounts.models.admission import Invitation, SiteOptions
from accounts.models.people import Classroom, Group, Role, SignInFailures, User
from accounts.models.programs import Division, Participant, Placed, Program, Region

__all__ = [
    "Classroom",
    "Division",
    "Group",
    "Invitation",
    "Participant",
    "Placed",
    "Program",
    "Region",
    "Role",
    "SignInFailures",
    "SiteOptions",
    "User",
]
