// Hears of changes from the server's event stream. It sends "stream:heard" for each, and "stream:lost" if it fails.
// When the server sends the new board too, that is the first one's `detail.board`.
//
// On plain HTTP a browser opens only six connections to a site. If each tab kept one for a stream, six tabs would
// leave none for a press. So a browser has one stream, however many tabs it has.

const CHECK_MS = 4000;
const RECONNECT_MS = 20_000;

const live = document.getElementById("live");

function tell(news, board) {
  document.dispatchEvent(new CustomEvent(`stream:${news}`, { detail: { board } }));
}

// The usual way: stream-worker.js holds one stream for every tab.
function shareTheStream() {
  let port = null;
  let address = null;
  let workerHasAnswered = false;

  function findWorker() {
    port?.close();
    port = new SharedWorker(live.dataset.streamWorker).port;
    port.onmessage = ({ data: { news, board } }) => {
      workerHasAnswered = true;
      if (news !== "noted") tell(news, board);
    };
  }

  function ask() {
    address = live.dataset.stream;
    port.postMessage({ address, isVisible: !document.hidden });
  }

  // A worker can die with a tab that crashes. Asking again also shows the worker that this tab has not crashed.
  function check() {
    if (!workerHasAnswered) {
      tell("lost");
      findWorker();
    }
    workerHasAnswered = false;
    ask();
  }

  document.addEventListener("drawn", () => {
    if (live.dataset.stream !== address) ask(); // It changes when the lobby turns into a board.
  });
  document.addEventListener("visibilitychange", ask);
  addEventListener("pageshow", ask);
  addEventListener("pagehide", () => port.postMessage({ address: null }));
  setInterval(check, CHECK_MS);
  findWorker();
  ask();
}

// Some phones have no shared workers. There the tab that was used last has the stream, and the others poll.
function takeTurnsWithTheStream() {
  const otherTabs = new BroadcastChannel("stream");
  let stream = null;
  let claimedAt = null;

  function claim() {
    if (document.hidden) return giveUp();
    claimedAt = Date.now() + Math.random(); // The fraction settles a tie.
    otherTabs.postMessage(claimedAt);
    listen();
  }

  function giveUp() {
    claimedAt = null;
    stream?.close();
    tell("lost");
  }

  function listen() {
    const isListening = stream?.url.endsWith(live.dataset.stream) && stream.readyState !== EventSource.CLOSED;
    if (claimedAt === null || isListening) return;

    stream?.close();
    stream = new EventSource(live.dataset.stream);
    stream.onmessage = () => tell("heard");
    stream.addEventListener("board", ({ data }) => tell("heard", JSON.parse(data).board));
    stream.onerror = () => tell("lost");
  }

  otherTabs.onmessage = ({ data: theirClaim }) => {
    if (theirClaim > claimedAt) giveUp();
  };
  document.addEventListener("drawn", () => {
    if (!stream?.url.endsWith(live.dataset.stream)) listen();
  });
  document.addEventListener("visibilitychange", claim);
  addEventListener("focus", claim);
  addEventListener("pointerdown", claim);
  setInterval(listen, RECONNECT_MS);
  claim();
}

if ("SharedWorker" in globalThis) shareTheStream();
else takeTurnsWithTheStream();
