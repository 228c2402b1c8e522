// Long Run's split of new money. The buttons keep it at 100%, and so does typing once its box is left.

const WHOLE = 100;
const KEY_STEPS = { ArrowUp: 10, ArrowDown: -10 };
const BOX = "#split input";

let stepShown = step();
let unsentSplit = null; // its percents, while it differs from the one that stands
let wasTooLate = false;

function step() {
  return document.querySelector(".table-top")?.dataset.step;
}

// Savings is the first.
function boxes() {
  return [...document.querySelectorAll(BOX)];
}

// An empty box is 0, and anything but a whole number is NaN.
function percentIn(box) {
  const digits = box.value.replace("%", "").trim();
  return /^\d*$/.test(digits) ? Number(digits) : NaN;
}

function totalOf(someBoxes) {
  return someBoxes.reduce((total, box) => total + percentIn(box), 0);
}

function clamp(percent) {
  return Math.min(Math.max(percent, 0), WHOLE);
}

// The event is for the scripts that keep what was typed.
function fill(box, percent) {
  if (box.value === String(percent)) return;
  box.value = percent;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// Buttons and arrow keys

// The difference comes from Savings, or goes to it. Where Savings cannot help, the largest share does.
function shift(box, by) {
  for (const each of boxes()) fill(each, clamp(percentIn(each) || 0));
  fill(box, clamp(percentIn(box) + by));

  const [savings, ...rest] = boxes();
  rest.sort((one, other) => percentIn(other) - percentIn(one));
  for (const other of [savings, ...rest]) {
    if (other !== box) fill(other, clamp(percentIn(other) + WHOLE - totalOf(boxes())));
  }
}

on("click", "[data-shifts]", (button) => {
  shift(button.parentElement.querySelector("input"), Number(button.dataset.shifts));
});

on("keydown", BOX, (box, event) => {
  if (!(event.key in KEY_STEPS)) return;
  event.preventDefault();
  shift(box, KEY_STEPS[event.key]);
});

// Typing

on("focusin", BOX, (box) => box.select());

// Savings takes what is left. Other boxes are left as they were typed, unless there are only two.
on("input", BOX, (box, event) => {
  const wasTyped = event instanceof InputEvent;
  const others = boxes().filter((other) => other !== box);
  const canTakeTheRest = box !== boxes()[0] || others.length === 1;
  if (wasTyped && canTakeTheRest) {
    const [taker, ...fixed] = others;
    const left = WHOLE - totalOf([box, ...fixed]);
    if (!Number.isNaN(left)) fill(taker, clamp(left));
  }
  show();
});

// Enter leaves the box too. What is not a percent stays, and the dock says what is wrong with it.
on("change", BOX, (box) => {
  if (percentIn(box) <= WHOLE) shift(box, 0);
});

// Showing it

function show() {
  const summary = document.getElementById("split-summary");
  if (!summary) return;
  for (const box of boxes()) {
    box.closest("li").style.setProperty("--share", `${clamp(percentIn(box) || 0)}%`);
  }
  const total = totalOf(boxes());
  summary.classList.toggle("problem", total !== WHOLE);
  summary.textContent = total === WHOLE ? splitInWords(summary.dataset) : problemInWords(total, summary.dataset);
  unsentSplit = summary.textContent === summary.dataset.standing ? null : boxes().map((box) => box.value);
  document.getElementById("too-late").hidden = !wasTooLate;
}

// When the time is up, the split that stands is played. So any other says that it has still to be sent.
function splitInWords(sentences) {
  const used = boxes().filter((box) => percentIn(box) > 0);
  const split = used.map((box) => `${nameOf(box)} ${percentIn(box)}%`).join(" · ");
  return split === sentences.standing ? split : sentences.unsent.replace("{split}", split);
}

function nameOf(box) {
  return box.closest("li").querySelector(".name").textContent;
}

function problemInWords(total, sentences) {
  if (Number.isNaN(total)) return sentences.unreadable;
  const sentence = total < WHOLE ? sentences.under : sentences.over;
  return sentence.replace("{total}", total).replace("{gap}", Math.abs(total - WHOLE));
}

for (const type of ["drawn", "filled"]) {
  document.addEventListener(type, () => queueMicrotask(show)); // once the other scripts have set the boxes
}
show();

// A new turn

document.addEventListener("sending", () => (unsentSplit = null));

// It starts with its news, wherever the last one was left.
document.addEventListener("drawn", ({ detail }) => {
  if (detail.form && !detail.isRefused) unsentSplit = null;
  if (step() === stepShown) return;
  const dropped = Number(step()) > Number(stepShown) ? unsentSplit : null; // An undo goes back.
  wasTooLate = dropped !== null;
  unsentSplit = null;
  stepShown = step();
  for (const part of document.querySelectorAll(".scene, .story, .money")) part.scrollTo(0, 0);

  // These wait for the other scripts to empty the boxes and move the focus.
  queueMicrotask(focusOnTheTurn);
  if (dropped) queueMicrotask(() => offerAgain(dropped));
});

function offerAgain(split) {
  boxes().forEach((box, place) => fill(box, split[place] ?? 0));
}

// From there, Tab leads through the choices. Someone who is busy outside the board is left alone.
function focusOnTheTurn() {
  if (document.activeElement.matches("body, #live *")) {
    document.getElementById("this-turn")?.focus({ preventScroll: true });
  }
}
