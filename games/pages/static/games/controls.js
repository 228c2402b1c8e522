// Small conveniences on a board. It can be played without them.

const TICK_MS = 500;

let drawnAt = Date.now();
document.addEventListener("drawn", () => (drawnAt = Date.now()));

// The server says how many seconds were left when it drew the board.
function countDown() {
  const timer = document.querySelector("[data-seconds-left]");
  if (!timer) return;
  const secondsGone = Math.round((Date.now() - drawnAt) / 1000);
  timer.querySelector("span").textContent = Math.max(0, timer.dataset.secondsLeft - secondsGone);
}
setInterval(countDown, TICK_MS);

// Enter in a field presses the button marked data-default, and never whichever move happens to come first.
on("keydown", "input[form=moves]", (field, event) => {
  if (event.key === "Enter") document.querySelector("#live [data-default]")?.click();
});

// Where an amount is shared out among fields marked data-part, the element marked data-left-of shows the rest.
function showWhatIsLeft() {
  const shown = document.querySelector("#live [data-left-of]");
  if (!shown) return;
  let left = Number(shown.dataset.leftOf);
  for (const field of document.querySelectorAll("#live [data-part]")) {
    left -= Number(field.value);
  }
  shown.textContent = left;
}
document.addEventListener("input", showWhatIsLeft);
document.addEventListener("drawn", showWhatIsLeft);

// Letting go of a replay's slider shows that move.
on("change", "[data-jump]", (slider) => slider.form.submit());
