// htmx saves a teacher's comments as they are typed: see coursework/parts/journal_row.html. This file adds three
// promises. A row says "Saved" only while the server has what it shows. A save that fails is tried again. And no
// answer from the server replaces something that the teacher has typed.
"use strict";

(() => {
  const words = document.currentScript.dataset;

  function hasUnsavedComments() {
    return Boolean(document.querySelector("[data-unsaved]"));
  }

  function watch(form) {
    const editedSinceSending = new Set(); // the names of fields
    let waitsForTheTeacher = false; // It was refused, perhaps over someone else's change, which only Save may replace.

    function isDue() {
      return form.hasAttribute("data-unsaved") && !waitsForTheTeacher;
    }

    function noteUnsaved() {
      form.setAttribute("data-unsaved", ""); // shared-computer.js reads this too.

      // Signing in again, in another tab, replaces the token that this page was drawn with.
      const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/);
      if (token) form.elements.csrfmiddlewaretoken.value = token[1];
    }

    function say(text, style) {
      const status = document.createElement("span");
      status.className = style;
      status.textContent = text;
      form.querySelector("output").replaceChildren(status);
    }

    form.addEventListener("input", (event) => {
      noteUnsaved();
      editedSinceSending.add(event.target.name);
      if (!waitsForTheTeacher) say(words.saving, "muted");
    });

    form.addEventListener("submit", (event) => {
      event.stopPropagation(); // The page is not being left, so the rest of the site need not hear of it.
      noteUnsaved();
      waitsForTheTeacher = false;
    });

    form.addEventListener("htmx:beforeRequest", (event) => {
      if (!isDue()) return event.preventDefault();

      editedSinceSending.clear();
      say(words.saving, "muted");
    });

    // Only the view's own answer is swapped in. Any other page, such as the one for signing in, is a failure.
    form.addEventListener("htmx:beforeOnLoad", (event) => {
      const reply = event.detail.xhr;
      if (reply.getResponseHeader("HX-Trigger-After-Swap")) return;

      event.preventDefault();
      if (reply.status >= 500) return tryAgain();
      waitsForTheTeacher = true;
      say(reply.status === 404 ? words.gone : words.signedOut, "problem");
    });

    function tryAgain() {
      say(words.retrying, "problem");
      htmx.trigger(form, "retry");
    }

    form.addEventListener("htmx:sendError", tryAgain);
    form.addEventListener("htmx:timeout", tryAgain);

    // Someone else's value goes only into a field that is still untouched. If it is not, the next save finds the clash.
    form.addEventListener("htmx:oobBeforeSwap", (event) => {
      const field = event.detail.fragment.querySelector("[data-changed-elsewhere]")?.dataset.changedElsewhere;
      if (editedSinceSending.has(field)) event.preventDefault();
    });

    form.addEventListener("comment-saved", () => {
      if (editedSinceSending.size) say(words.saving, "muted");
      else form.removeAttribute("data-unsaved");
    });

    form.addEventListener("comment-refused", () => {
      waitsForTheTeacher = true;
    });

    // A closing page drops the request that is on its way. A beacon outlives the page.
    addEventListener("pagehide", () => {
      if (!isDue() || !form.isConnected) return;
      const values = new URLSearchParams(new FormData(form));
      values.delete("form_key");
      navigator.sendBeacon(form.action, values);
    });
  }

  document.querySelectorAll("[data-comment]").forEach(watch);

  // The answer to a poll would reload the page once the teacher is signed out.
  on("htmx:beforeOnLoad", "[data-background]", (_poll, event) => {
    if (hasUnsavedComments() && event.detail.xhr.getResponseHeader("HX-Refresh")) event.preventDefault();
  });

  addEventListener("beforeunload", (event) => {
    if (hasUnsavedComments()) event.preventDefault();
  });
})();
