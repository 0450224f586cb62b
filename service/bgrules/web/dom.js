// Small helpers for the page. Text only ever goes in as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function say(text) {
  byId("message").textContent = text;
  const { top, bottom } = byId("message").getBoundingClientRect();
  if (text && (top < 0 || bottom > innerHeight)) byId("message").scrollIntoView({ block: "nearest" });
}

let queue = Promise.resolve();
let waiting = 0;

/** An event handler whose work runs after all earlier work, and whose failure is shown. */
export function task(work) {
  const main = document.querySelector("main");
  return (event) => {
    if (event?.type === "submit") event.preventDefault();
    main.setAttribute("aria-busy", String(++waiting > 0));
    queue = queue
      .then(() => say(""))
      .then(() => work(event))
      .catch((error) => say(error.message))
      .finally(() => main.setAttribute("aria-busy", String(--waiting > 0)));
  };
}
