// When someone signs out, or another person signs in, the tabs that the last person left open go blank.
"use strict";

(() => {
  const person = document.body.dataset.person; // empty when nobody is signed in, and absent if the page cannot tell
  if (person !== undefined) localStorage.person = person;

  function leaveIfTheyHaveGone() {
    if (!person) return;

    // Unsaved work is only put out of sight while nobody is signed in, since its writer may be signing in again.
    const mayComeBack = localStorage.person === "" && Boolean(document.querySelector("[data-unsaved]"));
    document.body.classList.toggle("out-of-sight", mayComeBack);
    if (mayComeBack || localStorage.person === person) return;

    document.title = "smg";
    document.body.replaceChildren();
    location.replace("/");
  }

  // A tab that was asleep hears nothing, so it looks again when it wakes.
  for (const type of ["storage", "pageshow", "visibilitychange", "focus"]) addEventListener(type, leaveIfTheyHaveGone);
})();
