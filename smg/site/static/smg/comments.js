// A teacher's comments save as they are typed. A row says "Saved" only while the server has what it shows.
"use strict";

(() => {
  const PAUSE = 1200;
  const RETRY_AFTER = 5000;
  const unsaved = new Set();

  const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

  function watch(form) {
    const status = form.querySelector("output");
    let timer;
    let saving = false;
    let edits = 0;
    let waitsForTheTeacher = false; // Someone else changed it too, and only Save replaces that.

    function say(text, isProblem) {
      status.textContent = text;
      status.className = isProblem ? "problem" : "muted";
    }

    function saveAfter(delay) {
      clearTimeout(timer);
      timer = setTimeout(save, delay);
    }

    async function send() {
      const body = new URLSearchParams(new FormData(form));
      body.delete("form_key"); // Sending the same values twice changes nothing, so it needs no key.
      const options = { method: "POST", body, headers: { "X-Part": "row" }, redirect: "manual", keepalive: true };
      const reply = await fetch(form.action, { ...options, signal: AbortSignal.timeout(15_000) });
      showNotice(reply.headers.get("X-Notice"));
      if (reply.ok) return reply.json();
      if (reply.status >= 500) throw new Error("The server is not ready");
      if (reply.status === 404) return { problem: "This student is no longer in your class." };
      return {
        problem: "You are signed out, or are seeing the site as a student. Mend that in another tab, then Save.",
      };
    }

    async function save() {
      if (saving) return saveAfter(100);
      const sentEdits = edits;
      const sent = new Map([...form.elements].map((field) => [field.name, valueOf(field)]));
      saving = true;
      say("Saving…");
      const answer = await send().catch(() => null);
      saving = false;
      if (!answer) {
        say("Not saved yet. Trying again…", true);
        return saveAfter(RETRY_AFTER);
      }
      showStored(answer, sent);
      waitsForTheTeacher = Boolean(answer.problem);
      if (answer.problem) return say(`Not saved. ${answer.problem}`, true);
      if (edits !== sentEdits) return;
      unsaved.delete(form);
      say("Saved");
    }

    // A field that this teacher has left alone takes what the server has.
    function showStored(answer, sent) {
      for (const [name, stored] of Object.entries(answer.stored ?? {})) {
        const field = form.elements[name];
        const shown = form.elements[`initial-${name}`];
        if (!field) continue;
        const isUntouched = valueOf(field) === sent.get(name) && asText(sent.get(name)) === shown.value;
        if (isUntouched) field[field.type === "checkbox" ? "checked" : "value"] = stored;
        shown.value = asText(stored);
      }
    }

    form.addEventListener("input", (event) => {
      edits += 1;
      unsaved.add(form);
      if (waitsForTheTeacher) return;
      say("Saving…");
      saveAfter(event.target.type === "checkbox" ? 0 : PAUSE);
    });
    form.addEventListener("change", () => waitsForTheTeacher || saveAfter(0));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      event.stopPropagation();
      saveAfter(0);
    });
  }

  // As the server writes it.
  function asText(value) {
    if (typeof value !== "boolean") return value;
    return value ? "True" : "False";
  }

  document.querySelectorAll("[data-comment]").forEach(watch);
  addEventListener("beforeunload", (event) => {
    if (unsaved.size && document.body.childElementCount) event.preventDefault();
  });
})();
