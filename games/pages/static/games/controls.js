// Small conveniences on a board. It can be played without them.

const TICK_MS = 500;

let drawnAt = Date.now();
document.addEventListener("drawn", () => (drawnAt = Date.now()));

// The server says how many seconds were left when it drew the board.
function countDown() {
  const secondsGone = Math.round((Date.now() - drawnAt) / 1000);
  for (const timer of document.querySelectorAll("[data-seconds-left]")) {
    timer.querySelector("span").textContent = Math.max(0, timer.dataset.secondsLeft - secondsGone);
  }
}
setInterval(countDown, TICK_MS);

function numberIn(field) {
  return Number(field.value.replace(/[$,k\s]/gi, "")) || 0;
}

// Where an amount is shared out among fields marked data-part, the element marked data-left-of shows the rest.
// If too much is shared out, it shows by how much, and is marked data-is-over.
function whatIsLeft() {
  let left = Number(document.querySelector("#live [data-left-of]").dataset.leftOf);
  for (const field of document.querySelectorAll("#live [data-part]")) {
    left -= numberIn(field);
  }
  return left;
}

function showWhatIsLeft() {
  const shown = document.querySelector("#live [data-left-of]");
  if (!shown) return;
  const left = whatIsLeft();
  shown.textContent = Math.abs(left);
  shown.toggleAttribute("data-is-over", left < 0);
}
for (const type of ["input", "drawn", "filled"]) {
  document.addEventListener(type, () => setTimeout(showWhatIsLeft)); // once the other scripts have set the fields
}

// A button marked data-adds adds that much to the field that it `aria-controls`, within its data-low and data-high.
on("click", "button[data-adds]", (button) => {
  const field = document.getElementById(button.getAttribute("aria-controls"));
  const room = field.matches("[data-part]") ? Math.max(whatIsLeft(), 0) : Infinity;
  const stepped = Math.max(numberIn(field) + Math.min(button.dataset.adds, room), field.dataset.low ?? 0);
  field.value = Math.min(stepped, field.dataset.high ?? Infinity);
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

// Letting go of a replay's slider shows that move.
on("change", "[data-jump]", (slider) => slider.form.submit());
