// Keeps a lesson's page up to date. stream.js says when something has changed, and htmx then fetches #live again.
// A whole class's boards come with the news, and need no fetching. Where streams are blocked, the page asks every two
// seconds instead. See games/pages/live.py.
//
// It tells the other scripts what is going on, by events on the document:
//
//   sending    A form is on its way. `detail` has the form and its button.
//   drawing    #live is about to change.
//   drawn      #live has changed. If that answers a form, `detail` has the form, its button and `isRefused`.
//   sent       The form has had its answer, or will get none. In that case `detail.failed` is true.

const POLL_MS = 2000;
const SILENCE_MS = 20_000; // longer than the server's heartbeat
const ROOM_REDRAW_MS = 5000; // "Away" and "Stuck" come with time, and no event announces them.

const frame = document.getElementById("live-frame");
const live = document.getElementById("live");
const refresher = document.getElementById("refresher");
const offlineBadge = document.getElementById("offline");

let heardAt = 0;
let drawnAt = Date.now();
let refreshIsWaiting = false;
let requestIsOut = false;
let press = null;

function tell(type, detail = {}) {
  document.dispatchEvent(new CustomEvent(type, { detail }));
}

function redrawGap() {
  return Number(live.dataset.redrawGap);
}

// Hearing of changes

document.addEventListener("stream:heard", ({ detail: { board } }) => {
  heardAt = Date.now();
  // The answer to a request that is on its way could be older than this board, and would replace it.
  if (board && !requestIsOut && isNewer(board)) draw(board);
  else refresh();
});
document.addEventListener("stream:lost", pollUntilHeardAgain);

// A version is a table's id, its count of changes and a count of moves. The first in a board is that of #live.
function isNewer(board) {
  const [table, changes] = board.match(/data-version="(.*?)"/)[1].split(".");
  const [shownTable, shownChanges] = live.dataset.version.split(".");
  return table === shownTable && Number(changes) > Number(shownChanges);
}

function pollUntilHeardAgain() {
  heardAt = 0;
}

function poll() {
  const streamIsSilent = Date.now() - heardAt > SILENCE_MS;
  const roomIsOld = redrawGap() > 0 && Date.now() - drawnAt > ROOM_REDRAW_MS;
  if (streamIsSilent || roomIsOld) refresh();
}

// Requests

// However many events come while a refresh waits for its turn, that one refresh serves them all.
function refresh() {
  if (refreshIsWaiting) return;
  refreshIsWaiting = true;
  const delay = Math.max(0, drawnAt + redrawGap() - Date.now());
  setTimeout(() => request("GET", refresher.dataset.address, { source: refresher }), delay);
}

// A form is sent from the frame. With hx-post it would be lost if a redraw removed the form while it waited its turn.
on("submit", "#live form:not([data-leaves])", (form, event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  leaving = false;

  press = { form, button: event.submitter };
  tell("sending", press);
  const address = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  request("POST", address ?? refresher.dataset.address, { source: frame, values: new FormData(form, event.submitter) });
});

function request(method, address, options) {
  htmx.ajax(method, address, options).catch(() => {}); // A failure is shown by the handler of htmx:afterRequest.
}

// htmx makes a second promise for a request that had to wait its turn, and gives it to nobody to catch.
addEventListener("unhandledrejection", (event) => {
  if (event.reason === undefined) event.preventDefault();
});

function answersAForm(event) {
  return event.detail.requestConfig?.verb === "post";
}

// If the page already has the latest version, the server sends nothing.
refresher.addEventListener("htmx:configRequest", (event) => {
  refreshIsWaiting = false;
  event.detail.parameters.version = live.dataset.version;
});

frame.addEventListener("htmx:beforeSend", () => (requestIsOut = true));

frame.addEventListener("htmx:afterRequest", (event) => {
  requestIsOut = false;
  const status = event.detail.xhr.status;
  if (status === 403 || status === 404) {
    location.reload(); // The whole page will say why.
    return;
  }
  const succeeded = status >= 200 && status < 300;
  offlineBadge.hidden = succeeded;
  if (!succeeded) pollUntilHeardAgain();
  if (answersAForm(event)) tell("sent", { failed: !succeeded });
});

// Redrawing

function draw(board) {
  tell("drawing");
  htmx.swap(live, board, { swapStyle: "morph", settleDelay: 0 }, { contextElement: frame });
}

frame.addEventListener("htmx:beforeSwap", (event) => {
  if (event.detail.shouldSwap) tell("drawing");
});

frame.addEventListener("htmx:afterSwap", (event) => {
  drawnAt = Date.now();
  const isRefused = live.querySelector("[role=alert]") !== null;
  tell("drawn", answersAForm(event) ? { ...press, isRefused } : {});
});

addEventListener("online", refresh);
addEventListener("visibilitychange", refresh);
setInterval(poll, POLL_MS);
