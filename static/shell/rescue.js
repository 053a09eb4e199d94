// Getting the referee's data out when Python will not run.

import { find } from "./page.js";

function savedData() {
  const saved = Object.entries(localStorage).filter(([key]) => key.startsWith("standoff:"));
  return JSON.stringify({ standoff: 1, storage: Object.fromEntries(saved) });
}

function download(file) {
  const link = document.createElement("a");
  // Never revoked: Safari reads it only after asking the user.
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  return `Saving ${file.name}.`;
}

async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return `Shared ${file.name}.`;
  } catch (error) {
    if (error.name === "AbortError") return "Nothing was saved.";
    return `The file could not be shared, so copy your data instead: ${error.message}`;
  }
}

function save(data) {
  const name = `standoff-${new Date().toISOString().slice(0, 10)}.json`;
  const file = new File([data], name, { type: "application/json" });
  // Downloads are unreliable in a Home Screen app.
  if (navigator.standalone && navigator.canShare?.({ files: [file] })) return share(file);
  return download(file);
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
  for (const [button, action] of [["#shell-download", save], ["#shell-copy", copy]]) {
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
