// Playing with a keyboard or a screen reader.

const live = document.getElementById("live");
let before = null;
let announced = new Set();

// Enter in a field never plays a move. It goes on to the next field, and from the last one to the form's main button.
on("keydown", ".table-top input", (field, event) => {
  if (event.key !== "Enter" || !field.form) return;
  event.preventDefault();

  const shown = [...field.form.elements].filter((control) => control.checkVisibility());
  const later = shown.slice(shown.indexOf(field) + 1);
  const nextField = later.find((control) => control.matches("input, select") && control.name !== field.name);
  const mainButton = shown.find((control) => control.matches("[data-default]"));
  const nextButton = later.find((control) => control.matches("[type=submit]"));
  (nextField ?? mainButton ?? nextButton)?.focus();
});

function situation() {
  return {
    viewer: live.querySelector(".table-top")?.dataset.viewer,
    isMyTurn: live.querySelector(".status.mine") !== null,
    hasFocus: live.contains(document.activeElement) && document.activeElement.checkVisibility(),
  };
}

document.addEventListener("drawing", () => (before = situation()));

// The keyboard goes to the heading above the board when its control has gone, when a turn has just come, and when the
// screen has been passed on. Tab then leads to the main button.
document.addEventListener("drawn", () => {
  const now = situation();
  const focusWasLost = before.hasFocus && !now.hasFocus;
  const turnHasCome = now.isMyTurn && !before.isMyTurn && document.activeElement === document.body;
  if (focusWasLost || turnHasCome || now.viewer !== before.viewer) {
    document.getElementById("turn")?.focus({ preventScroll: true });
  }
  announceNews();
});

// A screen reader says each line marked data-announce once, when it first appears.
function announceNews() {
  const marked = [...live.querySelectorAll("[data-announce]:not([hidden])")];
  const lines = marked.map((line) => line.textContent.replace(/\s+/g, " ").trim());
  const news = lines.filter((line) => !announced.has(line));
  announced = new Set(lines);
  if (news.length > 0) document.getElementById("announcer").textContent = news.join(" ");
}
