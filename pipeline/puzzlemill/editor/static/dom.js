// Building elements. Text is only ever added as text.

const SVG = "http://www.w3.org/2000/svg";
let ids = 0;

export const newId = () => `id-${++ids}`;

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child instanceof Node || Boolean(child));

export const make = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const draw = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

/** Replace an element's children. If the focus was on one with a `data-focus` name, it goes to the new one. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement.dataset.focus : undefined;
  element.replaceChildren(...present(children));
  if (focused) [...element.querySelectorAll("[data-focus]")].find((one) => one.dataset.focus === focused)?.focus();
}

/** A button that takes a double click for one, and no click while its last is being dealt with. */
export function button(label, action, attributes = {}) {
  let isWorking = false;
  const onclick = async (event) => {
    if (isWorking || event.detail > 1) return;
    isWorking = true;
    try {
      await action();
    } finally {
      isWorking = false;
    }
  };
  const name = attributes["aria-label"] ?? (typeof label === "string" ? label : null);
  return make("button", { type: "button", onclick, "data-focus": name, ...attributes }, label);
}

/** A button for which every click counts, such as Next. */
export const stepper = (label, onclick, attributes = {}) =>
  make("button", { type: "button", onclick, "data-focus": attributes["aria-label"] ?? label, ...attributes }, label);

/** A button that opens the file chooser. Files can also be dropped on `target`. */
export function fileButton(label, endings, target, onFile, isMany = false) {
  const take = async (files) => {
    for (const file of isMany ? files : files.slice(0, 1)) await onFile(file);
  };
  const input = make("input", { type: "file", accept: endings.join(","), multiple: isMany, hidden: true });
  input.addEventListener("change", () => take([...input.files]).then(() => (input.value = "")));
  target.addEventListener("dragover", () => target.classList.add("dropping"));
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    event.stopPropagation();
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  return [button(label, () => input.click()), input];
}

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const some = (items, most = 6) =>
  items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
