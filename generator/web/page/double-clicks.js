// The first click of a double click may close a dialog or a notice. The second must not press what is there now.

/** @type {Element | null} */
let firstPressed = null;

/** @param {MouseEvent} event */
function guard(event) {
  const pressed = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail < 2) firstPressed = pressed;
  if (!pressed || pressed === firstPressed) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("mousedown", guard, { capture: true });
addEventListener("click", guard, { capture: true });
