// Keeps a lesson's page up to date: by a stream of events, or by polling where streams are blocked.
"use strict";

(() => {
  const POLL = 2000, SILENCE = 20_000;
  const live = () => document.getElementById("live");
  const edited = new Set();
  let source,
    heardAt = 0,
    pressedUntil = 0,
    drawnAt = Date.now(),
    queue = Promise.resolve(),
    queued = false,
    said = new Set();

  on("change", "[data-jump]", (slider) => slider.form.submit());
  if (!live().dataset.stream) return;

  // Requests go one at a time, so that an old board can never replace a newer one.
  function request(options) {
    queue = queue.then(async () => {
      if (!options) queued = false;
      const headers = { "X-Part": live().dataset.version, ...(options ? {} : BACKGROUND.headers) };
      const reply = await fetch(location.href, {
        ...options,
        headers,
        redirect: "manual",
        signal: AbortSignal.timeout(15_000),
      });
      if (reply.type === "opaqueredirect" || reply.status === 403 || reply.status === 404) return location.reload();
      if (options) showNotice(reply.headers.get("X-Notice"));
      if (!reply.ok) throw new Error("The server is not ready");
      const html = await reply.text();
      // A button that is replaced between the press and the release is never clicked.
      while (Date.now() < pressedUntil) await new Promise((resume) => setTimeout(resume, 30));
      if (html) draw(html, Boolean(options));
      document.getElementById("offline").hidden = true;
    }).catch(() => {
      document.getElementById("offline").hidden = false;
      heardAt = 0;
    });
  }

  function refresh() {
    if (queued) return;
    queued = true;
    setTimeout(request, Math.max(0, drawnAt + Number(live().dataset.pause ?? 0) - Date.now()));
  }

  function draw(html, moved) {
    const old = live(), fresh = new DOMParser().parseFromString(html, "text/html").getElementById("live");
    const active = document.activeElement, inside = old.contains(active);
    // An open list of choices would snap shut. The next poll draws it instead.
    if (!moved && inside && CSS.supports("selector(:open)") && active.matches("select:open")) return (heardAt = 0);
    if (moved && !fresh.querySelector("[role=alert]")) edited.clear();
    const open = moved && !edited.size ? [] : [...old.querySelectorAll(":popover-open, details[open]")];
    const typed = [...old.querySelectorAll("input[id], select[id]")].filter((field) => edited.has(field.id));
    const alert = old.querySelector("[role=alert]");
    if (!moved && alert && Date.now() - alert.dataset.at < 5000) fresh.prepend(alert);
    const hadTurn = old.querySelector(".status.mine");
    old.replaceWith(fresh);
    fresh.querySelectorAll("[role=alert]").forEach((shown) => (shown.dataset.at ??= Date.now()));
    for (const field of typed) {
      Object.assign(document.getElementById(field.id) ?? {}, { value: field.value, checked: field.checked });
    }
    for (const part of open) {
      const again = document.getElementById(part.id);
      if (again?.popover) again.showPopover();
      else if (again) again.open = true;
    }
    const same = [...fresh.querySelectorAll("button, input, select, a")].find((element) =>
      active.id
        ? element.id === active.id
        : active.name && element.name === active.name && element.value === active.value
    );
    const myTurn = !hadTurn && fresh.querySelector(".status.mine") && active === document.body;
    if (inside || myTurn) (same ?? document.getElementById("turn"))?.focus({ preventScroll: true });
    drawnAt = Date.now();
    announce();
    listen();
    fresh.dispatchEvent(new Event("drawn", { bubbles: true }));
  }

  function announce() {
    const lines = [...live().querySelectorAll("[data-announce]")].map((line) =>
      line.textContent.replace(/\s+/g, " ").trim()
    );
    const news = lines.filter((line) => !said.has(line)).reverse();
    said = new Set(lines);
    if (news.length) document.getElementById("announcer").textContent = news.join(" ");
  }

  function listen() {
    if (source?.readyState !== EventSource.CLOSED && source?.url.endsWith(live().dataset.stream)) return;
    source?.close();
    source = new EventSource(live().dataset.stream);
    source.onmessage = () => {
      heardAt = Date.now();
      refresh();
    };
    source.onerror = () => (heardAt = 0);
  }

  on("input", "#live input, #live select", (field) => edited.add(field.id));
  // Enter in a field presses the button beside it, and never whichever move happens to come first.
  on("keydown", "input[form=moves]", (field, event) => {
    if (event.key === "Enter") live().querySelector("[data-default]")?.click();
  });
  function showWhatIsLeft() {
    const left = live().querySelector("[data-left-of]"), parts = [...live().querySelectorAll("[data-part]")];
    if (left) left.textContent = parts.reduce((rest, part) => rest - Number(part.value), left.dataset.leftOf);
  }
  for (const type of ["input", "drawn"]) document.addEventListener(type, showWhatIsLeft);
  on("submit", "#live form:not([data-leaves])", (form, event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    request({ method: "POST", body: new URLSearchParams(new FormData(form, event.submitter)) });
  });
  addEventListener("pointerdown", () => (pressedUntil = Date.now() + 1500));
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (pressedUntil = Date.now() + 30));
  for (const type of ["online", "visibilitychange"]) addEventListener(type, refresh);
  setInterval(() => {
    if (Date.now() - heardAt > SILENCE || (live().dataset.pause && Date.now() - drawnAt > 5000)) refresh();
  }, POLL);
  setInterval(listen, SILENCE);
  setInterval(() => {
    const timer = document.querySelector("[data-seconds]");
    if (timer) timer.textContent = Math.max(0, timer.dataset.seconds - Math.round((Date.now() - drawnAt) / 1000));
  }, 500);
  listen();
})();
