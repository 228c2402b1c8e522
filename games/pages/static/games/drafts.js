// Sends the server the answer to a decision as it is filled in. So a reload loses nothing, teammates see each other's
// typing, and the game can use what is there when the time is up. See games/lessons/drafts.py.

const SEND_AFTER_MS = 250;
const RETRY_MS = 2000;
const STILL_TYPING_MS = 3000; // Until then, what the server sends for a field may be its own echo.

let decision = null;
let unsent = new Map();
let typedAt = new Map();
let shown = {};
let timer = null;
let wasPaused = false;

function form() {
  return document.getElementById("moves");
}

function isTheDecisionAt(table) {
  return decision?.viewer === table?.viewer && decision?.step === table?.step;
}

function followTheBoard() {
  // A pause takes the form away. What was not yet sent waits for it, so that an older draft does not replace it.
  if (!form() && isTheDecisionAt(document.querySelector(".table-top")?.dataset)) {
    wasPaused = true;
    shown = {};
    return;
  }

  const table = document.querySelector(".table-top:has(.status.mine)")?.dataset;
  const isSame = isTheDecisionAt(table);
  if (!isSame) {
    decision = table && { viewer: table.viewer, step: table.step };
    unsent = new Map();
    typedAt = new Map();
    shown = {};
  }
  // Alone in a seat, one's own page is always ahead of the server's draft.
  const hasNewFields = !isSame || wasPaused;
  if (decision && (hasNewFields || form().matches("[data-has-teammates]"))) show(JSON.parse(form().dataset.draft));
  wasPaused = false;
}
document.addEventListener("drawn", followTheBoard);
followTheBoard();

// Puts into the fields whatever has changed in the server's draft.
function show(draft) {
  for (const name of Object.keys({ ...shown, ...draft })) {
    const field = form().elements.namedItem(name);
    if (!field || draft[name] === shown[name]) continue;

    const isBeingTyped = unsent.has(name) || Date.now() - typedAt.get(name) < STILL_TYPING_MS;
    if (!isBeingTyped) field.value = draft[name] ?? "";
  }
  shown = draft;
  document.dispatchEvent(new Event("filled"));
}

on("input", "[form=moves]", (field) => {
  if (!decision) return;
  unsent.set(field.name, field.value);
  typedAt.set(field.name, Date.now());
  timer ??= setTimeout(send, SEND_AFTER_MS);
});

// One request at a time, so that an older value can never replace a newer one.
async function send() {
  const sending = new Map(unsent);
  const arrived = sending.size === 0 || await post(sending);
  for (const [name, value] of sending) {
    if (arrived && unsent.get(name) === value) unsent.delete(name);
  }
  timer = unsent.size > 0 ? setTimeout(send, arrived ? SEND_AFTER_MS : RETRY_MS) : null;
}

function post(changes) {
  if (!form()) return false;
  const body = new URLSearchParams(decision);
  body.set("csrfmiddlewaretoken", form().elements.csrfmiddlewaretoken.value);
  for (const [name, value] of changes) body.set(`typed-${name}`, value);

  const request = fetch(form().dataset.draftAddress, { method: "POST", body, keepalive: true });
  return request.then((reply) => reply.status < 500, () => false);
}

function sendAtOnce() {
  if (unsent.size > 0) post(unsent);
}
addEventListener("pagehide", sendAtOnce);
document.addEventListener("sending", sendAtOnce); // The press may pass the screen on.
