// The guided first turn. Each tip is shown until this seat has played the decision that it explains. While one is
// showing, the stylesheet points out whatever the board has marked data-guide.

const ALL = "*";

let showing = [];
let before = null;

function table() {
  return document.querySelector(".table-top");
}

function metBy(viewer) {
  return JSON.parse(sessionStorage.getItem(`tips met by ${viewer}`) ?? "[]");
}

function setMetBy(viewer, names) {
  sessionStorage.setItem(`tips met by ${viewer}`, JSON.stringify(names));
}

function showTipsNotYetMet() {
  const box = table()?.querySelector(".tips");
  showing = [];
  if (!box) return;

  const met = metBy(table().dataset.viewer);
  for (const tip of box.querySelectorAll("[data-tip]")) {
    tip.hidden = met.includes(ALL) || met.includes(tip.dataset.tip);
    if (!tip.hidden) showing.push(tip.dataset.tip);
  }
  box.hidden = showing.length === 0;
}

document.addEventListener("drawing", () => {
  before = { viewer: table()?.dataset.viewer, step: table()?.dataset.step, showing };
});

document.addEventListener("drawn", ({ detail }) => {
  const hasMoved = detail.button?.name === "move" && !detail.isRefused;
  const tipsNow = [...document.querySelectorAll("[data-tip]")].map((tip) => tip.dataset.tip);
  const stepIsOver = table()?.dataset.step !== before.step;
  if (hasMoved) {
    const done = before.showing.filter((name) => stepIsOver || name === "goal" || !tipsNow.includes(name));
    setMetBy(before.viewer, [...metBy(before.viewer), ...done]);
  }
  showTipsNotYetMet();
});

on("click", "[data-hide-tips], [data-show-tips]", (button) => {
  if (!table()) return;
  setMetBy(table().dataset.viewer, button.matches("[data-hide-tips]") ? [ALL] : []);
  showTipsNotYetMet();
});

showTipsNotYetMet();
