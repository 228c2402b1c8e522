// A redraw replaces the whole of #live. This carries across it what someone was in the middle of: a press, typing, an
// open sheet, the keyboard's focus, and a refusal that they have not had time to read.

const LONGEST_PRESS_MS = 1500;
const RETRY_MS = 100;
const OPEN_LIST_RETRY_MS = 1000;
const REFUSAL_SHOWN_MS = 5000;

const editedIds = new Set();
let pressedUntil = 0;
let refusedAt = 0;
let announced = new Set();
let inUse = null;

on("input", "#live input, #live select", (field) => editedIds.add(field.id));

addEventListener("pointerdown", () => (pressedUntil = Date.now() + LONGEST_PRESS_MS));
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => (pressedUntil = Date.now() + RETRY_MS));
}

// A button that is replaced between the press and the release is never clicked, and an open list would snap shut. In
// either case `tryAgain` is called a little later.
export function wouldInterrupt(part, tryAgain) {
  const isPressing = Date.now() < pressedUntil;
  const hasOpenList = CSS.supports("selector(:open)") && part.querySelector("select:open") !== null;
  if (!isPressing && !hasOpenList) return false;

  setTimeout(tryAgain, hasOpenList ? OPEN_LIST_RETRY_MS : RETRY_MS);
  return true;
}

export function noteWhatIsInUse(part, answersForm) {
  inUse = {
    answersForm,
    fields: [...part.querySelectorAll("input[id], select[id]")],
    openSheets: [...part.querySelectorAll(":popover-open, details[open]")],
    refusal: part.querySelector("[role=alert]"),
    focused: part.contains(document.activeElement) ? document.activeElement : null,
    nothingWasFocused: document.activeElement === document.body,
    wasMyTurn: isMyTurn(part),
  };
}

export function restoreWhatWasInUse(part) {
  const isRefused = part.querySelector("[role=alert]") !== null;
  if (isRefused) refusedAt = Date.now();

  // A form that went through is finished with. One that was refused stays as it was typed.
  if (inUse.answersForm && !isRefused) editedIds.clear();
  restoreTyping(inUse.fields);
  if (!inUse.answersForm || editedIds.size > 0) reopen(inUse.openSheets);

  const refusalIsRecent = Date.now() - refusedAt < REFUSAL_SHOWN_MS;
  if (!inUse.answersForm && inUse.refusal && refusalIsRecent) part.prepend(inUse.refusal);

  restoreFocus(part);
  part.dispatchEvent(new Event("drawn", { bubbles: true }));
}

function restoreTyping(oldFields) {
  for (const old of oldFields) {
    const field = document.getElementById(old.id);
    if (field && editedIds.has(old.id)) {
      field.value = old.value;
      field.checked = old.checked;
    }
  }
}

function reopen(oldSheets) {
  for (const old of oldSheets) {
    const sheet = document.getElementById(old.id);
    if (sheet?.popover) sheet.showPopover();
    else if (sheet) sheet.open = true;
  }
}

// If the focused control has gone, or a turn has just come, the keyboard goes to the heading above the board.
function restoreFocus(part) {
  const turnHasCome = !inUse.wasMyTurn && isMyTurn(part) && inUse.nothingWasFocused;
  if (!inUse.focused && !turnHasCome) return;

  const controls = [...part.querySelectorAll("button, input, select, a")];
  const same = inUse.focused && controls.find((control) => isSameControl(control, inUse.focused));
  const target = same ?? document.getElementById("turn");
  target?.focus({ preventScroll: true });
}

function isSameControl(control, old) {
  if (old.id) return control.id === old.id;
  const action = old.getAttribute("formaction");
  if (!old.name && !action) return false;
  return control.name === old.name && control.value === old.value && control.getAttribute("formaction") === action;
}

function isMyTurn(part) {
  return part.querySelector(".status.mine") !== null;
}

// A screen reader says each line marked data-announce once, when it first appears.
export function announceNews(part) {
  const marked = [...part.querySelectorAll("[data-announce]")];
  const lines = marked.map((line) => line.textContent.replace(/\s+/g, " ").trim());
  const news = lines.filter((line) => !announced.has(line)).reverse();
  announced = new Set(lines);
  if (news.length > 0) document.getElementById("announcer").textContent = news.join(" ");
}
