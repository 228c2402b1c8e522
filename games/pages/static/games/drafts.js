// Sends the server the answer to a decision as it is filled in. So a reload loses nothing, and the game can use what
// is there when the time is up. See games/lessons/drafts.py.

const SEND_AFTER_MS = 250;
const RETRY_MS = 2000;

let decision = null;
let unsent = new Map();
let timer = null;

function form() {
  return document.getElementById("moves");
}

// Puts the server's draft into the fields, once for each decision.
function openDecision() {
  const table = document.querySelector(".table-top:has(.status.mine)")?.dataset;
  const isSame = decision?.viewer === table?.viewer && decision?.step === table?.step;
  if (isSame) return;

  decision = table && { viewer: table.viewer, step: table.step };
  unsent = new Map();
  if (!decision) return;
  for (const [name, value] of Object.entries(JSON.parse(form().dataset.draft))) {
    const field = form().elements.namedItem(name);
    if (field) field.value = value;
  }
  document.dispatchEvent(new Event("filled"));
}
document.addEventListener("drawn", openDecision);
openDecision();

on("input", "[form=moves]", (field) => {
  if (!decision) return;
  unsent.set(field.name, field.value);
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
