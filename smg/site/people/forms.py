from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.utils.translation import gettext_lazy as _

from smg.once.edits import EditForm

PASSWORD_HELP = _("At least 8 characters.")


def _username_field() -> forms.CharField:
    widget = forms.TextInput({"autocapitalize": "none", "autocomplete": "username", "spellcheck": "false"})
    return forms.CharField(label=_("Username"), max_length=150, widget=widget)


def _password_field(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(max_length=1000, strip=False, widget=widget, **options)


class SignInForm(forms.Form):
    username = _username_field()
    password = _password_field("current-password", label=_("Password"))


class FirstAccountForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=100, help_text=_("As your students know you."))
    username = _username_field()
    password = _password_field("new-password", label=_("Password"), help_text=PASSWORD_HELP)
    again = _password_field("new-password", label=_("Password again"))

    def clean_again(self) -> str:
        again: str = self.cleaned_data["again"]
        if again != self.cleaned_data.get("password"):
            raise forms.ValidationError(_("The two passwords differ. Type them again."))
        return again


class SignUpForm(FirstAccountForm):
    email = forms.EmailField(
        label=_("Email"),
        max_length=254,
        help_text=_("For password resets, and for your coordinator to reach you."),
    )
    adult = forms.BooleanField(label=_("I am an adult, and not a K-12 student"))

    field_order = ["name", "email"]


class ProfileForm(EditForm):
    first = forms.CharField(label=_("Your name"), max_length=100)
    email = forms.EmailField(label=_("Email"), max_length=254, required=False)


class NewPasswordForm(auth_forms.SetPasswordForm):
    """Django's form, with a limit on length, and one line of help in place of its list of rules."""

    new_password1 = _password_field("new-password", label=_("New password"), help_text=PASSWORD_HELP)
    new_password2 = _password_field("new-password", label=_("New password confirmation"))


class ChangePasswordForm(NewPasswordForm, auth_forms.PasswordChangeForm):
    old_password = _password_field("current-password", label=_("Old password"))


class ForgotPasswordForm(forms.Form):
    who = forms.CharField(label=_("Your username or email"), max_length=254)
