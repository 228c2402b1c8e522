// A journal's words wait in this browser until the server has them. Every page, the sign-in page too, delivers
// what is waiting and forgets it, so that it outlasts a closed lid and is gone before the next student signs in.
"use strict";

(() => {
  const ADDRESS = document.currentScript.dataset.address;
  const PREFIX = "unsent draft ";
  const SAVE_EVERY = 1500;
  const RETRY_OTHERS_EVERY = 15_000;
  const GIVE_UP_AFTER = 15_000;
  const GONE = 410; // The server will never take this draft.

  const form = document.querySelector("[data-journal]"); // on the journal's page only
  let typedHere = false;

  // Drafts in the browser's storage. Each open page, or "editor", has one.

  function remember(draft) {
    localStorage.setItem(PREFIX + draft.editor, JSON.stringify(draft));
  }

  function recall(key) {
    return key.startsWith(PREFIX) ? JSON.parse(localStorage.getItem(key)) : null;
  }

  function forgetUnlessEditedSince(draft) {
    const key = PREFIX + draft.editor;
    if (recall(key)?.edits === draft.edits) localStorage.removeItem(key);
  }

  // Returns the server's answer, or null if it could not be reached. Unlike htmx's requests, this one needs no form
  // and outlives its page.
  async function deliver(draft) {
    try {
      const reply = await fetch(ADDRESS, {
        method: "POST",
        body: new URLSearchParams(draft),
        keepalive: true,
        signal: AbortSignal.timeout(GIVE_UP_AFTER),
      });
      showNotice(reply.headers.get("X-Notice"));
      const answer = await reply.json();
      if (reply.ok || reply.status === GONE) forgetUnlessEditedSince(draft);
      return answer;
    } catch {
      return null;
    }
  }

  // On every page: what other pages left behind.

  async function deliverWhatOtherPagesLeft() {
    for (const key of Object.keys(localStorage)) {
      const draft = recall(key);
      if (!draft || draft.editor === form?.elements.editor.value) continue;

      const answer = await deliver(draft);
      const wasSaved = answer?.version !== undefined;
      const isThisWeek = draft.journal === form?.dataset.journal;
      const canReload = !typedHere && !leaving;
      if (wasSaved && isThisWeek && canReload && !isShown(draft.text)) location.reload();
    }
  }

  function isShown(text) {
    const otherVersions = [...document.querySelectorAll("[data-text]")].map((other) => other.dataset.text);
    return text === form.elements.text.value || otherVersions.includes(text);
  }

  deliverWhatOtherPagesLeft();
  addEventListener("online", deliverWhatOtherPagesLeft);
  setInterval(deliverWhatOtherPagesLeft, RETRY_OTHERS_EVERY);

  // On the journal's page: what is being typed.

  function saveAsItIsTyped() {
    const fields = form.elements;
    const status = form.querySelector("output");
    const words = status.dataset;
    let unsaved = null;
    let isSaving = false;

    fields.text.addEventListener("input", () => {
      typedHere = true;
      fields.edits.value = Number(fields.edits.value) + 1;
      unsaved = {
        journal: form.dataset.journal,
        permit: form.dataset.permit,
        text: fields.text.value,
        version: fields.version.value,
        editor: fields.editor.value,
        edits: fields.edits.value,
      };
      status.textContent = words.saving;
      remember(unsaved);
    });

    async function save() {
      if (!unsaved || isSaving) return;

      const sent = unsaved;
      isSaving = true;
      const answer = await deliver(sent);
      isSaving = false;

      if (!answer) status.textContent = words.unreachable;
      else if (answer.problem) status.textContent = words.refused.replace("{problem}", () => answer.problem);
      else showSaved(answer, sent);
    }

    function showSaved(answer, sent) {
      if (answer.is_the_draft) fields.version.value = answer.version;
      form.querySelector("[data-kept-beside]").hidden = answer.is_the_draft;
      if (unsaved !== sent) return; // More has been typed since.

      unsaved = null;
      status.textContent = answer.is_the_draft ? words.saved : words.savedBeside;
    }

    setInterval(save, SAVE_EVERY);
    document.addEventListener("visibilitychange", () => {
      if (unsaved) deliver(unsaved);
    });
  }

  if (form) saveAsItIsTyped();
})();
