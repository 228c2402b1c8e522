// What the site adds to htmx's requests. An element, or any element around it, can carry:
//
//   data-background   The page sent this by itself. It is no sign of a student at the keyboard.
//   data-spares="#id" The request waits for another time while the tab is hidden, or that part is being used.
//   data-quiet        Its answer neither shows nor clears the server's notice.
"use strict";

on("htmx:configRequest", "[data-background]", (element, event) => {
  event.detail.headers["X-Background"] = "1";
});

function isInUse(selector) {
  const part = document.querySelector(selector);
  return Boolean(part?.querySelector("input:focus, select:focus, textarea:focus, :popover-open"));
}

// Before the swap too, since someone can start typing while the answer is on its way.
for (const type of ["htmx:beforeRequest", "htmx:beforeSwap"]) {
  on(type, "[data-spares]", (element, event) => {
    if (document.hidden || leaving || isInUse(element.dataset.spares)) event.preventDefault();
  });
}

// Nobody sees the page that answers a script, so a cause such as a full disk comes in a header. No text clears it.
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

document.addEventListener("htmx:afterRequest", (event) => {
  if (event.detail.requestConfig.elt.closest("[data-background], [data-quiet]")) return;
  showNotice(event.detail.xhr.getResponseHeader("X-Notice"));
});
