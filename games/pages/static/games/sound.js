// A few short tunes, made by the browser. They are off until someone turns them on, and only for that tab.

const NOTE_SECONDS = 0.09;
const VOLUME = 0.12;
const TUNES = { // in hertz
  turn: [523, 784],
  dice: [196, 262, 220, 294],
  gain: [988, 1319],
  loss: [330, 247],
  over: [523, 659, 784, 1047],
};

const choice = document.getElementById("sound");
let audio = null;
let before = null;

choice.checked = sessionStorage.sound === "on";
choice.addEventListener("change", () => {
  sessionStorage.sound = choice.checked ? "on" : "off";
  if (choice.checked) play(TUNES.turn);
});

function situation() {
  return {
    isOver: document.querySelector(".game-over") !== null,
    isMyTurn: document.querySelector(".status.mine") !== null,
    throw: document.querySelector(".latest .dice")?.dataset.key,
    purse: Number(document.querySelector("[data-figure=purse]")?.dataset.amount),
  };
}

function tuneFor(now) {
  if (now.isOver && !before.isOver) return TUNES.over;
  if (now.isMyTurn && !before.isMyTurn) return TUNES.turn;
  if (now.throw !== before.throw) return TUNES.dice;
  if (now.purse > before.purse) return TUNES.gain;
  if (now.purse < before.purse) return TUNES.loss;
  return [];
}

document.addEventListener("drawing", () => (before = situation()));
document.addEventListener("drawn", () => {
  if (choice.checked) play(tuneFor(situation()));
});

function play(tune) {
  audio ??= new AudioContext();
  audio.resume(); // After a reload, a browser keeps quiet until the page has been pressed.
  tune.forEach((hertz, place) => {
    const startsAt = audio.currentTime + place * NOTE_SECONDS;
    const endsAt = startsAt + 2 * NOTE_SECONDS;
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(VOLUME, startsAt).exponentialRampToValueAtTime(0.001, endsAt);

    const note = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    note.connect(loudness).connect(audio.destination);
    note.start(startsAt);
    note.stop(endsAt);
  });
}
