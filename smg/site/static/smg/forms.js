// What every form gets: a question before work is lost, and its old key when Back refills it.
"use strict";

// True from when a form is sent until the next page is shown. Nothing should redraw or reload the page meanwhile.
let leaving = false;

function userAgreesToSend(form, button) {
  const question = button?.dataset.confirm;
  if (question && !confirm(question)) return false;

  const unsavedForm = document.querySelector("form.edited:not([data-comment]):has([name^=initial-])");
  if (unsavedForm && unsavedForm !== form) return confirm(document.body.dataset.unsavedQuestion);
  return true;
}

// A name for a form that Back refills with what was typed, or null for one that starts afresh.
function nameIfRefilled(form) {
  const typedIn = [...form.querySelectorAll("input:not([type=hidden], [type=checkbox]), textarea")];
  const startsAfresh = form.autocomplete === "off" || form.querySelector("[type=password], [name^=initial-]");
  if (!form.elements.form_key || !typedIn.length || startsAfresh) return null;
  return [form.getAttribute("action"), ...typedIn.map((field) => field.name)].join(" ");
}

on("submit", "form", (form, event) => {
  if (!userAgreesToSend(form, event.submitter)) {
    event.preventDefault();
    return;
  }
  if (form.elements.time_zone) form.elements.time_zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (event.defaultPrevented) return; // htmx is sending it, and the page stays.
  leaving = true;

  // The key is saved now, since changing the history entry while the page loads would cancel a press of Back.
  const name = nameIfRefilled(form);
  if (name) history.replaceState({ [name]: form.elements.form_key.value }, "");
});

// A refilled form gets its key back, so that the server knows it if it is sent again.
addEventListener("pageshow", () => {
  leaving = false;
  const [navigation] = performance.getEntriesByType("navigation");
  if (navigation?.type !== "back_forward") return;

  for (const form of document.forms) {
    const usedKey = history.state?.[nameIfRefilled(form)];
    if (usedKey) form.elements.form_key.value = usedKey;
  }
});

// A browser cuts a long paste short without a word.
on("paste", "[maxlength]", (field, event) => {
  const selected = field.selectionEnd - field.selectionStart;
  const room = field.maxLength - field.value.length + selected;
  const pasted = event.clipboardData.getData("text").replaceAll("\r\n", "\n");
  const lost = pasted.length - room;
  if (lost > 0) alert(document.body.dataset.pasteWarning.replace("{most}", field.maxLength).replace("{lost}", lost));
});

// Once something is changed, the stylesheet keeps the Save button in view.
on("input", "form", (form) => form.classList.add("edited"));

// Choosing a market suggests dates that it covers.
on("change", "[data-starts-on]", (choice) => {
  choice.form.elements.starts_on.value = choice.dataset.startsOn;
  choice.form.elements.ends_on.value = choice.dataset.endsOn;
});
