// The first click of a double click may close a dialog or a notice. The second must not press what is there now.

let firstPressed = null;

function guard(event) {
  const pressed = event.target.closest("button");
  if (event.detail < 2) firstPressed = pressed;
  if (!pressed || pressed === firstPressed) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("mousedown", guard, { capture: true });
addEventListener("click", guard, { capture: true });
