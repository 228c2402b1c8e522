// A press means what was on the screen. So a button does nothing until there has been time to see it: not just after
// another press, not while that press waits for its answer, and not just after a redraw has put it where it is.
//
// A button that is meant to be pressed again and again, such as a stepper's, is marked data-repeats.

const DOUBLE_CLICK_MS = 500;
const TIME_TO_SEE_MS = 400;
const PRESSABLE = "#live :is(button, a):not([data-repeats])";

const seenFrom = new WeakMap();
let nextPressFrom = 0;
let waitingButton = null;
let beforeRedraw = new Map();
let release = null;

function controls() {
  return [...document.querySelectorAll(PRESSABLE)];
}

function heldUntil(control) {
  if (waitingButton) return Infinity;
  return Math.max(nextPressFrom, seenFrom.get(control) ?? 0);
}

function showWhatIsHeld() {
  const now = performance.now();
  let firstRelease = Infinity;
  for (const control of controls()) {
    const until = heldUntil(control);
    control.ariaDisabled = until > now ? "true" : null;
    if (until > now) firstRelease = Math.min(firstRelease, until);
  }
  clearTimeout(release);
  if (firstRelease < Infinity) release = setTimeout(showWhatIsHeld, firstRelease - now);
}

// Presses

// It goes by when the press was made. A busy computer may come to it much later.
function checkPress(event) {
  const control = event.target.closest(PRESSABLE);
  if (!control) return;
  if (event.timeStamp < heldUntil(control)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  nextPressFrom = event.timeStamp + DOUBLE_CLICK_MS;
  showWhatIsHeld();
}
addEventListener("click", checkPress, { capture: true });

// A key that is held down is one press.
on("keydown", PRESSABLE, (control, event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

document.addEventListener("sending", ({ detail }) => {
  waitingButton = detail.button ?? detail.form;
  waitingButton.ariaBusy = "true";
  showWhatIsHeld();
});

document.addEventListener("sent", () => {
  if (waitingButton) waitingButton.ariaBusy = null;
  waitingButton = null;
  showWhatIsHeld();
});

// Redraws

// On a player's own turn, the same button for the next decision is a different button.
function meaningOf(control) {
  const decision = document.querySelector("#live:has(.status.mine) #moves [name=stamp]")?.value;
  return [control.textContent, control.value, decision].join(" ");
}

function middleOf(control) {
  const box = control.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function covers(control, point) {
  const box = control.getBoundingClientRect();
  return box.left <= point.x && point.x <= box.right && box.top <= point.y && point.y <= box.bottom;
}

document.addEventListener("drawing", () => {
  beforeRedraw = new Map();
  for (const control of controls()) {
    beforeRedraw.set(control, { meaning: meaningOf(control), middle: middleOf(control) });
  }
});

function isAsItWas(control) {
  const before = beforeRedraw.get(control);
  return before?.meaning === meaningOf(control) && covers(control, before.middle);
}

function hold(held, until) {
  for (const control of held) seenFrom.set(control, until);
  showWhatIsHeld();
}

// The time to see a button starts once the browser paints it, which a slow computer or a hidden tab does late.
document.addEventListener("drawn", () => {
  const unseen = controls().filter((control) => !isAsItWas(control));
  hold(unseen, Infinity);
  requestAnimationFrame(() => hold(unseen, performance.now() + TIME_TO_SEE_MS));
});
