// Every page works without this file. It adds the theme switch, live updates and a few conveniences.
"use strict";

const loadedAt = Date.now();
const root = document.documentElement;
if (localStorage.theme) root.dataset.theme = localStorage.theme;

function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

on("click", "[data-theme-switch]", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = localStorage.theme = dark ? "light" : "dark";
});

on("click", "[data-print]", () => window.print());

on("click", "[data-copy]", (button) => {
  document.getElementById(button.dataset.copy).select();
  // The newer clipboard API needs HTTPS, which a classroom's own server may not have.
  if (document.execCommand("copy")) button.textContent = "Copied";
});

let leaving = false;

on("submit", "form", (form, event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) return event.preventDefault();
  const unsaved = document.querySelector("form.edited:not([data-comment]):has([name^=initial-])");
  if (unsaved && unsaved !== form && !confirm("Your other changes on this page are not saved. Go on without them?")) {
    return event.preventDefault();
  }
  if (form.elements.time_zone) form.elements.time_zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  leaving = true;
});

// Back refills a form with what was typed. It gets its key back too, so the server knows it if it is sent again.
function nameIfRefilled(form) {
  const typedIn = [...form.querySelectorAll("input:not([type=hidden], [type=checkbox]), textarea")];
  const startsAfresh = form.autocomplete === "off" || form.querySelector("[type=password], [name^=initial-]");
  if (!form.elements.form_key || !typedIn.length || startsAfresh) return null;
  return [form.getAttribute("action"), ...typedIn.map((field) => field.name)].join(" ");
}

// Not while the page loads, since changing its history entry then would cancel a press of Back.
on("submit", "form", (form, event) => {
  const name = nameIfRefilled(form);
  if (name && !event.defaultPrevented) history.replaceState({ [name]: form.elements.form_key.value }, "");
});

addEventListener("pageshow", () => {
  leaving = false;
  if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  for (const form of document.forms) {
    const usedKey = history.state?.[nameIfRefilled(form)];
    if (usedKey) form.elements.form_key.value = usedKey;
  }
});

// A browser cuts a long paste short without a word.
on("paste", "[maxlength]", (field, event) => {
  const room = field.maxLength - field.value.length + (field.selectionEnd - field.selectionStart);
  const lost = event.clipboardData.getData("text").replaceAll("\r\n", "\n").length - room;
  if (lost > 0) alert(`Only ${field.maxLength} characters fit here, so the last ${lost} that you paste are left out.`);
});

// Once something is changed, the Save button stays in view.
on("input", "form", (form) => form.classList.add("edited"));

// Choosing a market suggests dates that it covers.
on("change", "[data-starts-on]", (choice) => {
  choice.form.elements.starts_on.value = choice.dataset.startsOn;
  choice.form.elements.ends_on.value = choice.dataset.endsOn;
});

// Nobody sees the page that answers a script, so a cause such as a full disk comes in a header.
function showNotice(text) {
  const shown = document.getElementById("server-notice");
  if (shown?.textContent === text) return;
  shown?.remove();
  if (!text) return;
  const notice = document.createElement("p");
  notice.id = "server-notice";
  notice.className = "notice error";
  notice.setAttribute("role", "alert");
  notice.textContent = text;
  document.getElementById("main").prepend(notice);
}

document.addEventListener("htmx:afterRequest", (event) => showNotice(event.detail.xhr.getResponseHeader("X-Notice")));

// The server does not count these requests as a student being at the keyboard.
const BACKGROUND = { redirect: "manual", headers: { "X-Background": "1" } };

// Typing is being at the keyboard, though it sends nothing.
let lastHeardAt = loadedAt;
on("input", "[data-signs-out-when-idle]", () => {
  if (Date.now() - lastHeardAt < 120_000) return;
  lastHeardAt = Date.now();
  fetch("/glossary/", { method: "HEAD", redirect: "manual" }).catch(() => {});
});

// When the competition's clock moves, redraw the page in place, unless someone is in the middle of using it.
let followingClock = false;
document.addEventListener("htmx:configRequest", (event) => {
  if (followingClock) Object.assign(event.detail.headers, BACKGROUND.headers);
});

async function followClock() {
  const clock = document.getElementById("clock");
  if (document.hidden) return;
  if (!clock) {
    const watching = "signsOutWhenIdle" in document.body.dataset && Date.now() - loadedAt > 60_000;
    if (watching && (await fetch("/glossary/", { ...BACKGROUND, method: "HEAD" })).type === "opaqueredirect") {
      location.reload();
    }
    return;
  }
  const reply = await fetch(clock.dataset.url, BACKGROUND);
  if (reply.type === "opaqueredirect") return location.reload(); // signed out
  if (!reply.ok || (await reply.json()).now === clock.dataset.now) return;
  const page = new DOMParser().parseFromString(await (await fetch(location.href, BACKGROUND)).text(), "text/html");
  const live = document.querySelector("[data-live]");
  if (leaving || live?.querySelector("input:focus, select:focus, textarea:focus, :popover-open")) return;
  const focused = document.activeElement.id;
  clock.replaceWith(page.getElementById("clock") ?? clock);
  live?.replaceWith(page.querySelector("[data-live]") ?? live);
  if (focused) document.getElementById(focused)?.focus();
  htmx.process(document.body);
  followingClock = true;
  htmx.trigger(document.body, "clock-moved");
  followingClock = false;
}

(function keepFollowing() {
  // Live quotes change once a minute, so only a fresh page, which may be waiting for a fill, asks often.
  const settled = document.querySelector("[data-live-market]") && Date.now() - loadedAt > 60_000;
  setTimeout(() => followClock().catch(() => {}).finally(keepFollowing), settled ? 30_000 : 4000);
})();
