// Keeps a lesson's page up to date. An event stream says when something has changed, and htmx then fetches and swaps
// #live. Where streams are blocked, the page asks every two seconds instead. See games/pages/live.py.

import { announceNews, noteWhatIsInUse, restoreWhatWasInUse, wouldInterrupt } from "./redraw.js";

const POLL_MS = 2000;
const SILENCE_MS = 20_000; // longer than the server's heartbeat
const ROOM_REDRAW_MS = 5000; // "Away" and "Stuck" come with time, and no event announces them.

const frame = document.getElementById("live-frame");
const refresher = document.getElementById("refresher");
const offlineBadge = document.getElementById("offline");

let stream = null;
let heardAt = 0;
let drawnAt = Date.now();
let refreshIsWaiting = false;

function live() {
  return document.getElementById("live");
}

function redrawGap() {
  return Number(live().dataset.redrawGap);
}

// Hearing of changes

function listen() {
  const address = live().dataset.stream;
  if (stream?.url.endsWith(address) && stream.readyState !== EventSource.CLOSED) return;

  stream?.close();
  stream = new EventSource(address);
  stream.onmessage = () => {
    heardAt = Date.now();
    refresh();
  };
  stream.onerror = pollUntilHeardAgain;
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

// A form is sent from the frame. With hx-post it would be lost if a redraw replaced the form while it waited its turn.
on("submit", "#live form:not([data-leaves])", (form, event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  leaving = false;

  const address = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  request("POST", address ?? refresher.dataset.address, { source: frame, values: new FormData(form, event.submitter) });
});

function request(method, address, options) {
  htmx.ajax(method, address, options).catch(() => {}); // A failure is shown by the handler of htmx:afterRequest.
}

// If the page already has the latest version, the server sends nothing.
refresher.addEventListener("htmx:configRequest", (event) => {
  refreshIsWaiting = false;
  event.detail.parameters.version = live().dataset.version;
});

frame.addEventListener("htmx:afterRequest", (event) => {
  const status = event.detail.xhr.status;
  if (status === 403 || status === 404) {
    location.reload(); // The whole page will say why.
    return;
  }
  const succeeded = status >= 200 && status < 300;
  offlineBadge.hidden = succeeded;
  if (!succeeded) pollUntilHeardAgain();
});

// Redrawing

frame.addEventListener("htmx:beforeSwap", (event) => {
  if (!event.detail.shouldSwap) return;
  const answersForm = event.detail.requestConfig.verb === "post";
  if (!answersForm && wouldInterrupt(live(), refresh)) {
    event.preventDefault();
    return;
  }
  noteWhatIsInUse(live(), answersForm);
});

frame.addEventListener("htmx:afterSettle", () => {
  drawnAt = Date.now();
  restoreWhatWasInUse(live());
  announceNews(live());
  listen(); // The address changes when the lobby turns into a board.
});

addEventListener("online", refresh);
addEventListener("visibilitychange", refresh);
setInterval(poll, POLL_MS);
setInterval(listen, SILENCE_MS);
listen();
