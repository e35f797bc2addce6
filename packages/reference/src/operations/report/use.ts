import { runInNewContext } from "node:vm";

/** An event on the first element that a selector finds, or else on the window. `open` unfolds a `details`. */
export interface Step {
  readonly target?: string;
  readonly event: string;
  readonly value?: string | number;
}

/** The stand-in for a browser lacks some of the properties that mirror an attribute. */
function mirror(element: Element, texts: readonly string[], flags: readonly string[]): void {
  for (const name of texts)
    Object.defineProperty(element, name, {
      get: () => element.getAttribute(name),
      set: (value) => element.setAttribute(name, value),
    });
  for (const name of flags)
    Object.defineProperty(element, name, {
      get: () => element.hasAttribute(name),
      set: (on) => element.toggleAttribute(name, on),
    });
}

/** Runs a page's own script on a stand-in for a browser's document. */
export async function opened(page: string) {
  const { parseHTML } = await import("linkedom/worker");
  const { document, Event } = parseHTML(page);
  const window = new EventTarget();
  for (const input of Array.from(document.querySelectorAll("input")))
    mirror(input, ["min", "max", "step"], []);
  for (const details of Array.from(document.querySelectorAll("details"))) mirror(details, [], ["open"]);
  const create = document.createElement.bind(document);
  document.createElement = (tag: string) => {
    const element = create(tag);
    mirror(element, ["placeholder"], []);
    return element;
  };
  const script = document.querySelector("body > script")?.textContent ?? "";
  runInNewContext(script, { document, atob, addEventListener: window.addEventListener.bind(window) });

  function take({ target, event, value }: Step): void {
    if (target === undefined) return void window.dispatchEvent(new globalThis.Event(event));
    const element = document.querySelector<HTMLInputElement>(target);
    if (!element) throw new RangeError(`The page has no ${target}.`);
    if (value !== undefined) element.value = String(value);
    if (event === "open") element.toggleAttribute("open", true);
    else element.dispatchEvent(new Event(event));
  }
  return { document, take };
}
