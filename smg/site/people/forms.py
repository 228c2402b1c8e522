from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting

from smg.once.edits import EditForm


class Renderer(TemplatesSetting):
    form_template_name = "parts/form.html"
    field_template_name = "parts/field.html"


def _username(**options: Any) -> forms.CharField:
    typing = {"autocapitalize": "none", "autocomplete": "username", "spellcheck": "false"}
    return forms.CharField(max_length=150, widget=forms.TextInput(typing), **options)


def _password(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(max_length=1000, strip=False, widget=widget, **options)


class SignInForm(forms.Form):
    username = _username()
    password = _password("current-password")


class SetupForm(forms.Form):
    name = forms.CharField(label="Your name", max_length=100, help_text="As your students know you.")
    username = _username()
    password = _password("new-password", help_text="At least 8 characters.")
    again = _password("new-password", label="Password again")

    def clean_again(self) -> str:
        if self.cleaned_data["again"] != self.cleaned_data.get("password"):
            raise forms.ValidationError("The two passwords differ. Type them again.")
        return str(self.cleaned_data["again"])


class SignUpForm(SetupForm):
    email = forms.EmailField(max_length=254, help_text="For password resets, and for your coordinator to reach you.")
    adult = forms.BooleanField(label="I am an adult, and not a K-12 student")
    field_order = ["name", "email"]


class ProfileForm(EditForm):
    first = forms.CharField(label="Your name", max_length=100)
    email = forms.EmailField(max_length=254, required=False)
