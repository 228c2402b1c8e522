// Lists, above Long Run's Send button, all that it will send besides the split, and warns when time is short.

const HURRY_SECONDS = 10;
const TICK_MS = 500;

function extrasInWords(fields, sentences) {
  const extras = [];
  const addPercent = (name) => {
    const percent = parseInt(fields[name]?.value, 10);
    if (percent > 0) extras.push(sentences[name].replace("{}", `${percent}%`));
  };

  addPercent("offer");
  if (fields.clear?.value === "yes") extras.push(sentences.clear);
  if (fields.sell?.value === "all") {
    extras.push(sentences.sellAll);
  } else if (fields.sell && fields.sell.value !== "none") {
    extras.push(sentences.sell.replace("{}", fields.sell.selectedOptions[0]?.text));
  }
  addPercent("retire");
  addPercent("withdraw");
  return extras.join(" · ");
}

function show() {
  const summary = document.getElementById("extras-summary");
  if (summary) summary.textContent = extrasInWords(document.getElementById("moves").elements, summary.dataset);
}

on("input", "[form=moves]", show);
for (const type of ["drawn", "filled"]) {
  document.addEventListener(type, () => queueMicrotask(show)); // once the other scripts have set the fields
}
show();

function warnOfTime() {
  const warning = document.getElementById("hurry");
  const seconds = document.querySelector("[data-seconds-left] span");
  if (warning) warning.hidden = !seconds || Number(seconds.textContent) > HURRY_SECONDS;
}
setInterval(warnOfTime, TICK_MS);
document.addEventListener("drawn", warnOfTime);
