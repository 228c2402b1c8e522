// Shows what a redraw changed, by comparing the page before and after it. A board asks for this with attributes:
//
//   data-glide="NAME"    It travels from where the element of that name was. Between two children of an element
//                        marked data-track, it hops along those in between, by the shorter way around.
//   data-figure="NAME"   When its data-amount changes, the difference floats up from it. The nearest data-unit says
//                        how to write that.
//
// Coins fly between the seats by themselves. For those who ask for less motion, only the differences are shown.

const GLIDE_MS = 450;
const HOP_MS = 90;
const LONGEST_TRIP_MS = 900;
const EFFECT_MS = 1800;
const COINS = 3;

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const effects = document.getElementById("effects");
let before = null;

function all(selector) {
  return [...document.querySelectorAll(`#live ${selector}`)];
}

function middleOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function squareOf(piece) {
  const square = piece.closest("[data-track] > *");
  return square ? [...square.parentElement.children].indexOf(square) : null;
}

function snapshot() {
  const places = all("[data-glide]").map((piece) => [piece.dataset.glide, { ...middleOf(piece), on: squareOf(piece) }]);
  const amounts = all("[data-figure]").map((figure) => [figure.dataset.figure, Number(figure.dataset.amount)]);
  return {
    viewer: document.querySelector("[data-viewer]")?.dataset.viewer,
    places: new Map(places),
    amounts: new Map(amounts),
    cash: all("[data-cash]").map((seat) => Number(seat.dataset.cash)),
  };
}

document.addEventListener("drawing", () => (before = snapshot()));

document.addEventListener("drawn", () => {
  if (document.hidden) return;
  const now = snapshot();
  const isAnotherTable = now.viewer?.split(".")[0] !== before.viewer?.split(".")[0];
  if (isAnotherTable) return;

  all("[data-figure]").forEach(showDifference);
  if (lessMotion.matches) return;
  for (const piece of all("[data-glide]")) {
    glide(piece, before.places.get(piece.dataset.glide), now.places.get(piece.dataset.glide));
  }
  showPayments(before.cash, now.cash);
});

// Pieces

function glide(piece, from, to) {
  const hasMoved = from && (from.on === null ? Math.hypot(from.x - to.x, from.y - to.y) > 2 : from.on !== to.on);
  if (!hasMoved || !piece.checkVisibility()) return;

  const stops = [from, ...squaresBetween(piece, from.on, to.on).map(middleOf), to];
  const frames = stops.map((stop) => ({ transform: `translate(${stop.x - to.x}px, ${stop.y - to.y}px)` }));
  const duration = Math.min(LONGEST_TRIP_MS, Math.max(GLIDE_MS, stops.length * HOP_MS));
  piece.animate(frames, { duration, easing: "ease-in-out", composite: "add" });
}

function squaresBetween(piece, from, to) {
  if (from === null || to === null) return [];
  const squares = [...piece.closest("[data-track]").children];
  const forward = (to - from + squares.length) % squares.length;
  const direction = forward <= squares.length / 2 ? 1 : -1;
  const steps = direction === 1 ? forward : squares.length - forward;

  const between = [];
  for (let step = 1; step < steps; step++) {
    between.push(squares[(from + direction * step + squares.length) % squares.length]);
  }
  return between;
}

// Figures

function showDifference(figure) {
  const difference = Number(figure.dataset.amount) - before.amounts.get(figure.dataset.figure);
  if (!difference || !isInView(figure)) return;

  const unit = figure.closest("[data-unit]")?.dataset.unit ?? "{}";
  const size = unit.replace(/\{.*\}/, Math.abs(difference).toLocaleString(document.documentElement.lang));
  const effect = addEffect(difference > 0 ? "difference gain" : "difference loss", middleOf(figure));
  effect.textContent = (difference > 0 ? "+" : "−") + size;
}

// It may have been scrolled away, or be behind a sheet.
function isInView(element) {
  const { x, y } = middleOf(element);
  const onTop = document.elementFromPoint(x, y);
  return onTop !== null && (element.contains(onTop) || onTop.contains(element));
}

// Money

// Whatever no other seat lost or gained came from the Bank, or went to it. The Bank is the middle of the board.
function showPayments(cashBefore, cashNow) {
  const seats = all("[data-cash]");
  const payers = seats.filter((seat, index) => cashNow[index] < cashBefore[index]);
  const payees = seats.filter((seat, index) => cashNow[index] > cashBefore[index]);
  const bank = document.querySelector(".playfield");

  const total = (cash) => cash.reduce((sum, amount) => sum + amount, 0);
  const isBetweenSeats = total(cashBefore) === total(cashNow);
  for (const payer of payers) {
    for (const payee of isBetweenSeats ? payees : [bank]) throwCoins(payer, payee);
  }
  for (const payee of isBetweenSeats ? [] : payees) throwCoins(bank, payee);
}

function throwCoins(payer, payee) {
  const from = middleOf(payer);
  const to = middleOf(payee);
  for (let number = 0; number < COINS; number++) {
    const coin = addEffect("coin", from);
    coin.style.setProperty("--along-x", `${to.x - from.x}px`);
    coin.style.setProperty("--along-y", `${to.y - from.y}px`);
    coin.style.setProperty("--number", number);
  }
}

// motion.css draws and moves it.
function addEffect(className, point) {
  const effect = document.createElement("span");
  effect.className = className;
  effect.style.left = `${point.x}px`;
  effect.style.top = `${point.y}px`;
  effects.append(effect);
  setTimeout(() => effect.remove(), EFFECT_MS);
  return effect;
}
