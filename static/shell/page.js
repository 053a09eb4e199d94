// The parts of the page that the shell's modules share.

export const root = document.documentElement;

export const find = (selector) => document.querySelector(selector);

export const isReady = () => root.hasAttribute("data-ready");

/** Resolves when Python is taking input. */
export const ready = new Promise((resolve) => {
  new MutationObserver(resolve).observe(root, { attributeFilter: ["data-ready"] });
});

/** Show a line over the page that takes no taps and no space; "" removes it. */
export function notify(text) {
  find("#shell-notice").textContent = text;
}
