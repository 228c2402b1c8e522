"""A form that edits something saves only what this person changed, however old their page is."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _


class EditForm(forms.Form):
    """Give it the current values as `initial`, render each field with `{{ field }}`, and save `changes()`.

    Each field carries the value that was shown. A field that was left alone takes its current value. One that someone
    else has changed as well gets an error that says so, and saving again then replaces theirs.
    """

    # Lists, where two people's additions and removals both hold. Compare their values with `shown`.
    merged_fields: tuple[str, ...] = ()

    def __getitem__(self, name: str) -> forms.BoundField:
        field = self.fields.get(name)
        if field:
            field.show_hidden_initial = True
            field.widget.attrs.setdefault("autocomplete", "off")  # or Back would put old choices on a new page
        return super().__getitem__(name)

    def full_clean(self) -> None:
        if not self.is_bound:
            super().full_clean()
            return
        self._edited = [bound.name for bound in self if self._was_edited(bound)]
        overtaken = [self[name] for name in self._edited if self._was_overtaken(self[name])]
        edited_what_is_gone = self._edited_what_is_gone()
        self.data = self._edits_over_current_values()
        super().full_clean()
        if edited_what_is_gone:
            gone = _("Something that you changed has been moved or removed since. Check, and save again.")
            self.add_error(None, gone)
        for bound in overtaken:
            clash = _("Someone changed this to “{value}” after you opened the page. Save again to replace that.")
            self.add_error(bound.name, clash.format(value=_in_words(bound)))

    def changes(self) -> dict[str, Any]:
        """The cleaned values of the fields that this person changed. Call it once the form is valid."""
        return {name: self.cleaned_data[name] for name in self._edited}

    def shown(self, name: str) -> Any:
        """The value that the page showed, or else the current one."""
        bound = self[name]
        try:
            return bound.field.to_python(self.data.get(bound.html_initial_name, _as_text(bound)))
        except forms.ValidationError:  # a choice that no longer exists
            return self.data[bound.html_initial_name]

    def _was_edited(self, bound: forms.BoundField) -> bool:
        if bound.html_name not in self.data and bound.html_initial_name not in self.data:
            return False  # It was not on the page.
        if self.data.get(bound.html_name) == self.data.get(bound.html_initial_name):
            return False
        return bound.field.has_changed(self.shown(bound.name), bound.data)

    def _edited_what_is_gone(self) -> bool:
        for name, typed in self.data.items():
            shown = self.data.get(self.add_initial_prefix(name), typed)
            box_left_checked = typed == "on" and shown == "True"
            if name not in self.fields and typed != shown and not box_left_checked:
                return True
        return False

    def _was_overtaken(self, bound: forms.BoundField) -> bool:
        """Someone else has changed this field since the page was opened, and to another value."""
        if bound.name in self.merged_fields:
            return False
        changed_since = bound.field.has_changed(self.shown(bound.name), _as_text(bound))
        return changed_since and bound.field.has_changed(bound.field.to_python(_as_text(bound)), bound.data)

    def _edits_over_current_values(self) -> QueryDict:
        data = QueryDict(mutable=True)
        for bound in self:
            current = _as_text(bound)
            edited = bound.name in self._edited
            data[bound.html_name] = self.data.get(bound.html_name, "") if edited else current
            if edited and bound.name in self.merged_fields:
                data[bound.html_initial_name] = self.data.get(bound.html_initial_name, current)
            else:
                data[bound.html_initial_name] = current
        return data


def _as_text(bound: forms.BoundField) -> str:
    """A field's current value, as a browser would send it."""
    value = bound.field.prepare_value(bound.initial)
    return "" if value is None else str(value).replace("\r\n", "\n").replace("\n", "\r\n")


def _in_words(bound: forms.BoundField) -> str:
    labels = {str(value): str(label) for value, label in getattr(bound.field, "choices", ())}
    return labels.get(_as_text(bound), _as_text(bound))
