from django.contrib.auth.management.commands import changepassword

from smg.site.management.gated import GatedCommand


class Command(GatedCommand, changepassword.Command):
    """Django's own, which saves the account by the id that it read before asking for the password."""
