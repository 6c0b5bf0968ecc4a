// Puts a box's children in order without disturbing the person who is working in one of them.

/**
 * An element that is taken out loses the focus, even if it is put back. So the others move around the one that has it.
 * @param {Element} box
 * @param {Element[]} children
 */
export function arrange(box, children) {
  const wanted = new Set(children);
  for (const child of [...box.children]) if (!wanted.has(child)) child.remove();
  let next = box.firstElementChild;
  for (const child of children) {
    if (child === next || child.contains(document.activeElement)) next = child.nextElementSibling;
    else box.insertBefore(child, next);
  }
}
