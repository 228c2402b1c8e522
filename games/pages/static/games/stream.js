// Hears of changes from the server's event stream. It sends "stream:heard" for each, and "stream:lost" if it fails.

const RECONNECT_MS = 20_000;

let stream = null;

function listen() {
  const address = document.getElementById("live").dataset.stream;
  if (stream?.url.endsWith(address) && stream.readyState !== EventSource.CLOSED) return;

  stream?.close();
  stream = new EventSource(address);
  stream.onmessage = () => document.dispatchEvent(new Event("stream:heard"));
  stream.onerror = () => document.dispatchEvent(new Event("stream:lost"));
}

document.addEventListener("drawn", listen); // The address changes when the lobby turns into a board.
setInterval(listen, RECONNECT_MS);
listen();
