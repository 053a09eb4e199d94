// Getting the referee's data out when Python will not start.

import { find } from "./page.js";

function savedData() {
  const saved = Object.entries(localStorage).filter(([key]) => key.startsWith("standoff:"));
  return JSON.stringify({ standoff: 1, storage: Object.fromEntries(saved) });
}

function download(data) {
  const link = document.createElement("a");
  // Never revoked: Safari reads it only after asking the user.
  link.href = URL.createObjectURL(new Blob([data], { type: "application/json" }));
  link.download = `standoff-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  return `Saving ${link.download}.`;
}

async function copy(data) {
  try {
    await navigator.clipboard.writeText(data);
    return "Copied. Paste it somewhere safe.";
  } catch {
    // There is no clipboard over plain HTTP, and the user may refuse it.
    const box = find("#shell-data");
    box.hidden = false;
    box.value = data;
    box.select();
    return "Copy the text below and paste it somewhere safe.";
  }
}

export function offerRescue() {
  for (const [button, action] of [["#shell-download", download], ["#shell-copy", copy]]) {
    find(button).onclick = async () => {
      const status = find("#shell-rescued");
      try {
        status.textContent = await action(savedData());
      } catch (error) {
        status.textContent = `This browser will not let Standoff read its storage: ${error.message}`;
      }
    };
  }
}
