// A journal's words wait in this browser until the server has them. Every page, the sign-in page too, delivers
// what is waiting and forgets it, so that it outlasts a closed lid and is gone before the next student signs in.
"use strict";

(() => {
  const ADDRESS = document.currentScript.dataset.address;
  const PREFIX = "unsent draft ";
  const SAVE_EVERY = 1500;
  const RETRY_OTHERS_EVERY = 15_000;

  // The server's reply, or null if it could not be reached.
  async function deliver(draft) {
    const options = { method: "POST", body: new URLSearchParams(draft), keepalive: true };
    try {
      const reply = await fetch(ADDRESS, { ...options, signal: AbortSignal.timeout(15_000) });
      showNotice(reply.headers.get("X-Notice"));
      const answer = await reply.json();
      if (reply.ok || reply.status === 410) forget(draft);
      return answer;
    } catch {
      return null;
    }
  }

  // Unless more has been typed since.
  function forget(draft) {
    const stored = JSON.parse(localStorage.getItem(PREFIX + draft.editor));
    if (stored?.edits === draft.edits) localStorage.removeItem(PREFIX + draft.editor);
  }

  const form = document.querySelector("[data-journal]");
  let typedHere = false;

  async function deliverWhatOtherPagesLeft() {
    for (const key of Object.keys(localStorage)) {
      const draft = key.startsWith(PREFIX) && JSON.parse(localStorage.getItem(key));
      if (!draft || draft.editor === form?.elements.editor.value) continue;
      const answer = await deliver(draft);
      const isThisWeek = answer?.version !== undefined && draft.journal === form?.dataset.journal;
      if (isThisWeek && !typedHere && !leaving && !isShown(draft.text)) location.reload();
    }
  }

  function isShown(text) {
    const others = [...document.querySelectorAll("[data-text]")].map((other) => other.dataset.text);
    return [form.elements.text.value, ...others].includes(text);
  }

  deliverWhatOtherPagesLeft();
  addEventListener("online", deliverWhatOtherPagesLeft);
  setInterval(deliverWhatOtherPagesLeft, RETRY_OTHERS_EVERY);
  if (!form) return;

  const status = form.querySelector("output");
  let unsaved = null;
  let saving = false;

  form.elements.text.addEventListener("input", () => {
    typedHere = true;
    form.elements.edits.value = Number(form.elements.edits.value) + 1;
    unsaved = { journal: form.dataset.journal, permit: form.dataset.permit };
    for (const name of ["text", "version", "editor", "edits"]) unsaved[name] = form.elements[name].value;
    status.textContent = "Saving…";
    localStorage.setItem(PREFIX + unsaved.editor, JSON.stringify(unsaved));
  });

  async function save() {
    if (!unsaved || saving) return;
    const sent = unsaved;
    saving = true;
    const answer = await deliver(sent);
    saving = false;
    if (!answer || answer.problem) {
      status.textContent = answer ? `Not saved. ${answer.problem}` : "Not saved yet. It is kept on this computer.";
      return;
    }
    if (answer.is_the_draft) form.elements.version.value = answer.version;
    form.querySelector("[data-kept-beside]").hidden = answer.is_the_draft;
    if (unsaved !== sent) return;
    unsaved = null;
    status.textContent = answer.is_the_draft ? "Draft saved" : "Kept as another version";
  }

  setInterval(save, SAVE_EVERY);
  document.addEventListener("visibilitychange", () => unsaved && deliver(unsaved));
})();
