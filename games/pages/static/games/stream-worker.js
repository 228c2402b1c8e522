// One event stream for all of a browser's tabs. See stream.js, and games/pages/stream.py.
//
// A tab says which address it wants, every few seconds, or null as it closes. It is told one of these as `news`:
//
//   noted   This worker is alive.
//   heard   Something that the tab shows may have changed. If the server has sent the new `board`, that comes too.
//   lost    Changes are not getting through.
"use strict";

const MOST_TICKETS = 60; // A longer address may not pass a proxy. Any more tabs poll.
const CHECK_MS = 2000;
const SILENCE_MS = 20_000; // longer than the server's heartbeat
const FORGET_MS = 150_000; // A hidden tab's timers may run only once a minute.

const tabs = new Map(); // by port: { address, isVisible, askedAt }
const heardAt = new Map(); // by each address in the stream: its last event, or else when the stream was opened
const working = new Set(); // the addresses that have had an event since the stream was opened
let stream = null;

addEventListener("connect", ({ ports: [port] }) => {
  port.onmessage = ({ data }) => {
    if (data.address) note(port, data);
    else tabs.delete(port);
  };
});

function note(port, { address, isVisible }) {
  const isNew = tabs.get(port)?.address !== address;
  tabs.set(port, { address, isVisible, askedAt: Date.now() });
  port.postMessage({ news: "noted" });

  if (isNew && working.has(address)) port.postMessage({ news: "heard" }); // It may have missed one while it loaded.
  if (!heardAt.has(address) && wantedAddresses().includes(address)) connect();
}

function wantedAddresses() {
  const visibleFirst = [...tabs.values()].sort((one, other) => other.isVisible - one.isVisible);
  return [...new Set(visibleFirst.map((tab) => tab.address))].slice(0, MOST_TICKETS);
}

function tell(address, news, board) {
  for (const [port, tab] of tabs) {
    if (tab.address === address) port.postMessage({ news, board });
  }
}

function connect() {
  stream?.close();
  heardAt.clear();
  working.clear();
  const addresses = wantedAddresses();
  if (addresses.length === 0) return;

  const [first, ...others] = addresses;
  const otherTickets = others.map((address) => address.split("/").at(-1));
  stream = new EventSource([first, ...otherTickets].join(","));
  for (const address of addresses) heardAt.set(address, Date.now());

  function hear({ place, board }) {
    const address = addresses[place];
    heardAt.set(address, Date.now());
    working.add(address);
    tell(address, "heard", board);
  }
  stream.onmessage = ({ data: place }) => hear({ place });
  stream.addEventListener("board", ({ data }) => hear(JSON.parse(data)));
  stream.onerror = () => {
    working.clear();
    for (const address of addresses) tell(address, "lost");
  };
}

// A stream can die with no error, as when a lid is closed. And a ticket that was refused may be good again by now.
function check() {
  for (const [port, tab] of tabs) {
    if (Date.now() - tab.askedAt > FORGET_MS) tabs.delete(port);
  }
  const isSilent = (address) => !heardAt.has(address) || Date.now() - heardAt.get(address) > SILENCE_MS;
  if (tabs.size === 0 || wantedAddresses().some(isSilent)) connect();
}

setInterval(check, CHECK_MS);
