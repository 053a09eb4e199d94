// Drives the page by its commands (data-do, data-name, data-value), never by wording or layout.
window.bench ??= (() => {
  const PATIENCE = 120_000, TAPS_BEFORE_REWINDING = 40;
  const find = (command, more = "") =>
    document.querySelector(`[data-do="${command}"]${more}:not([aria-disabled])`);
  const tapOf = (control) =>
    control && [control.dataset.do, control.dataset.name ?? "", control.dataset.value ?? ""];
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // A button of its own reaches the app's listener, wherever the real one is kept.
  function send([command, name = "", value = ""]) {
    const button = document.body.appendChild(document.createElement("button"));
    Object.assign(button.dataset, { do: command, name, value });
    button.hidden = true;
    button.click();
    button.remove();
    const refusal = document.querySelector("#notice.bad");
    if (refusal) throw new Error(`${command} ${name} ${value}: ${refusal.textContent}`);
  }

  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });

  // The tap is made as a frame begins and timed until that frame is done, so the time holds the
  // handler, the save, layout and paint, and no idle wait for the display.
  async function timed(tap) {
    await frame();
    const start = performance.now();
    send(tap);
    await painted();
    return performance.now() - start;
  }

  // Until a timer has been on time for a quarter of a second, or five seconds have gone.
  async function idle() {
    const start = performance.now();
    for (let calm = 0; calm < 25 && performance.now() - start < 5000; ) {
      const before = performance.now();
      await sleep(10);
      calm = performance.now() - before < 15 ? calm + 1 : 0;
    }
  }

  const until = (done) => new Promise((resolve, reject) => {
    const check = () => done() && (watch.disconnect(), resolve());
    const watch = new MutationObserver(check);
    watch.observe(document.body, {
      subtree: true, childList: true, characterData: true, attributes: true,
    });
    setTimeout(() => reject(new Error(`It never came: ${done}`)), PATIENCE);
    check();
  });

  // `ending` is called just after the tap, and gives the test that the work is done.
  async function awaited(tap, ending) {
    await frame();
    const start = performance.now();
    send(tap);
    await until(ending());
    await frame();
    await painted();
    return performance.now() - start;
  }
  const has = (selector) => document.querySelector(selector) !== null;
  const text = (selector) => document.querySelector(selector).textContent;

  // One question, one new round, or one turn: look at a place, aim, and act.
  function* turn(foes, nth) {
    if (find("leave")) return yield find("panel-choose") ? tapOf(find("panel-choose")) : ["answer"];
    if (find("new-round")) return yield ["new-round"];
    if (!has("[data-do=act]")) return;
    const places = document.querySelectorAll("[data-do=place]");
    if (places.length) {
      yield tapOf(places[nth % places.length]);
      yield ["actor", "", 0];
    }
    const foe = foes.map((id) => find("card", `[data-value="${id}"][aria-pressed=false]`)).find(Boolean);
    if (foe && !find("act")) yield tapOf(foe);
    const die = () => find("panel", "[data-name=dice][aria-pressed=false]");
    for (let dice = 0; dice < 2 && !find("act") && die(); dice++) yield tapOf(die());
    if (!find("act")) yield ["offer", "pass"];
    yield ["act"];
  }

  // Gives each tap's command and time. The fight must begin with nothing to undo.
  async function play(foes, count, pause = 0) {
    const taps = [];
    for (let nth = 0; taps.length < count; ) {
      const first = taps.length;
      for (let before = -1; before < taps.length; ) {
        before = taps.length;
        if (before >= Math.min(count, first + TAPS_BEFORE_REWINDING)) break;
        for (const tap of turn(foes, nth++)) {
          if (pause) await sleep(pause);
          taps.push([tap[0], await timed(tap)]);
        }
      }
      if (taps.length === first) throw new Error("There is nothing to tap.");
      if (taps.length < count) while (find("undo")) send(["undo"]);
      await frame().then(painted); // the rewinding is no part of the next tap
    }
    return taps;
  }

  const marks = {};
  new MutationObserver((changes) => {
    for (const { attributeName } of changes) marks[attributeName] ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-waking"] });

  return {
    marks, idle, send, timed, play,
    untilThere: (tap, selector) => awaited(tap, () => () => has(selector)),
    untilGone: (tap, selector) => awaited(tap, () => () => !has(selector)),
    untilChanged: (tap, selector) => awaited(tap, () => {
      const meanwhile = text(selector);
      return () => text(selector) !== meanwhile;
    }),
    tapOf: (selector) => tapOf(document.querySelector(selector)),
  };
})();
