// Shows why a press did nothing, on top of everything else and wherever the page is scrolled to.

const SHOWN_MS = 10_000;

const shown = document.getElementById("refusal");
let timer = null;

function show(...content) {
  hide();
  shown.showPopover();
  shown.replaceChildren(...content);
  timer = setTimeout(hide, SHOWN_MS);
}

function hide() {
  clearTimeout(timer);
  shown.togglePopover(false);
  shown.classList.remove("low");
}

document.addEventListener("sending", hide);

document.addEventListener("sent", ({ detail }) => {
  const hasOwnNotice = document.getElementById("server-notice") !== null; // such as that the disk is full
  if (detail.failed && !hasOwnNotice) show(navigator.onLine ? shown.dataset.noAnswer : shown.dataset.offline);
});

// The server draws a refusal inside #live, where the next redraw would take it away before it was read.
document.addEventListener("drawn", ({ detail }) => {
  const refusal = document.querySelector("#live [role=alert]");
  if (!refusal) return;
  refusal.remove();

  const field = detail.form?.elements.namedItem(refusal.dataset.field);
  if (field instanceof HTMLInputElement && field.checkVisibility()) {
    show(nameOf(field), ...refusal.childNodes);
    field.ariaInvalid = "true";
    field.focus();
    shown.classList.toggle("low", field.getBoundingClientRect().top < shown.getBoundingClientRect().bottom);
  } else {
    show(...refusal.childNodes);
  }
});

function nameOf(field) {
  const label = field.ariaLabel ?? field.labels[0]?.textContent ?? "";
  const name = document.createElement("b");
  name.textContent = `${label.replace(/\s+/g, " ").trim()}: `;
  return name;
}

on("input", "#live [aria-invalid]", (field) => (field.ariaInvalid = null));
