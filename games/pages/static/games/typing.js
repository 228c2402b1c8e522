// A redraw leaves what was typed or chosen as it is. This empties a form only when it is finished with: when it has
// gone through, when the decision that it answered is over, or when the screen has been passed to another seat.

const live = document.getElementById("live");
const edited = new Set();
let before = null;
let setAside = null;

on("input", "#live :is(input, select)", (field) => edited.add(field));

function situation() {
  const table = live.querySelector(".table-top")?.dataset;
  return {
    viewer: table?.viewer,
    step: table?.step,
    isMyTurn: live.querySelector(".status.mine") !== null,
    canMove: document.getElementById("moves") !== null,
  };
}

document.addEventListener("drawing", () => {
  const values = [...edited].map((field) => ({ field, value: field.value, checked: field.checked }));
  before = { ...situation(), values };
});

document.addEventListener("drawn", ({ detail }) => {
  putBack(before.values);

  const now = situation();
  if (now.viewer !== before.viewer) {
    live.querySelectorAll("form").forEach(empty);
    live.querySelectorAll(":popover-open").forEach((sheet) => sheet.hidePopover());
  } else if (now.step !== before.step && before.isMyTurn) {
    emptyTheAnswer();
    // What the move led to is at the top of the board, and the next decision starts at the top of the dock.
    live.querySelectorAll(".scene, .dock").forEach((part) => part.scrollTo(0, 0));
  }

  // A pause takes a board's forms away, so what was in them waits until they come back.
  if (before.canMove && !now.canMove) setAside = before;
  if (!before.canMove && now.canMove) bringBack(now);

  if (detail.form && !detail.isRefused) {
    detail.button?.closest(":popover-open")?.hidePopover();
    // A board's own form also sends Decline and Borrow, which leave the decision still to be made.
    if (!detail.form.matches("#moves")) empty(detail.form);
  }
});

// A list or a group of radio buttons follows the server's default when that changes, even after someone has chosen.
function putBack(values) {
  for (const { field, value, checked } of values) {
    if (!field.isConnected) edited.delete(field);
    else if (field.matches("[type=radio], [type=checkbox]")) field.checked = checked;
    else if (field.value !== value && [...field.options ?? []].some((option) => option.value === value)) {
      field.value = value;
    }
  }
}

function bringBack(now) {
  const isSameDecision = setAside?.viewer === now.viewer && setAside?.step === now.step;
  for (const { field: old, value, checked } of isSameDecision ? setAside.values : []) {
    const field = document.getElementById(old.id);
    if (!field) continue;
    field.value = value;
    field.checked = checked;
    edited.add(field);
  }
  setAside = null;
}

function emptyTheAnswer() {
  const moves = document.getElementById("moves");
  if (moves) empty(moves);
}

function empty(form) {
  form.reset();
  for (const field of form.elements) edited.delete(field);
}
