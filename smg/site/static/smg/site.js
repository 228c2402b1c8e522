// Every page works without this file. It adds the theme switch, live updates and a few conveniences.
"use strict";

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

on("submit", "form", (form, event) => {
  const question = event.submitter?.dataset.confirm;
  // A double click sends a form once. It works again shortly, in case the page never leaves.
  if (form.dataset.sent || (question && !confirm(question))) return event.preventDefault();
  form.dataset.sent = "yes";
  setTimeout(() => delete form.dataset.sent, 2000);
  if (form.elements.time_zone) form.elements.time_zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
});

// Once something is changed, the Save button stays in view.
on("input", "form", (form) => form.classList.add("edited"));

// Choosing a market suggests dates that it covers.
on("change", "[data-starts-on]", (choice) => {
  choice.form.elements.starts_on.value = choice.dataset.startsOn;
  choice.form.elements.ends_on.value = choice.dataset.endsOn;
});

// When the competition's clock moves, redraw the page in place, unless someone is in the middle of using it.
async function followClock() {
  const clock = document.getElementById("clock");
  if (!clock || document.hidden) return;
  const reply = await fetch(clock.dataset.url, { redirect: "manual" });
  if (!reply.ok || (await reply.json()).now === clock.dataset.now) return;
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const live = document.querySelector("[data-live]");
  if (live?.querySelector("input:focus, select:focus, textarea:focus")) return;
  const focused = document.activeElement.id;
  clock.replaceWith(page.getElementById("clock") ?? clock);
  live?.replaceWith(page.querySelector("[data-live]") ?? live);
  if (focused) document.getElementById(focused)?.focus();
  htmx.process(document.body);
  htmx.trigger(document.body, "clock-moved");
}

(function keepFollowing() {
  setTimeout(() => followClock().catch(() => {}).finally(keepFollowing), 4000);
})();
