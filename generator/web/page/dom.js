// Builds the page's elements. Text always goes in as text.

export const $ = (id) => document.getElementById(id);

export function element(tag, settings = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(settings)) {
    if (name.startsWith("on")) made[name] = value;
    else if (value != null && value !== false) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

export const button = (words, onclick, settings = {}) => element("button", { type: "button", onclick, ...settings }, words);

// Leaves a box alone while what it shows is the same, so that focus stays and a screen reader does not repeat it.
export function show(box, data, children) {
  const signature = JSON.stringify(data);
  if (box.signature === signature) return;
  box.signature = signature;
  box.replaceChildren(...children().filter(Boolean));
}

export function setText(box, words) {
  if (box.textContent !== words) box.textContent = words;
}

export const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const sentence = (words) => words[0].toUpperCase() + words.slice(1) + (/[.?!]$/.test(words) ? "" : ".");

export function verdictOf({ errors, warnings }) {
  if (errors) return ["error", plural(errors, "error")];
  return warnings ? ["warning", plural(warnings, "warning")] : ["good", "Ready to print"];
}

export function chooseFile(accept, use) {
  const input = element("input", { type: "file", accept, onchange: () => input.files[0] && use(input.files[0]) });
  input.click();
}

// Never two runs at once: a call that comes during one makes one more run after it.
export function oneAtATime(work) {
  let running = null;
  let again = false;
  return () => {
    again = true;
    running ??= (async () => {
      await null;
      try {
        while (again) {
          again = false;
          await work();
        }
      } finally {
        running = null;
      }
    })();
    return running;
  };
}
