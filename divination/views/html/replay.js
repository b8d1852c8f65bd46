// Shows the frames that replay.py describes. The words of each move are those of the page's lists.
"use strict";
(() => {
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("frames").textContent);
  const [width, height] = data.size;
  const labels = byId("replay").dataset;
  const slider = byId("slider");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const MOVE_MS = 1100, SLIDE_MS = 380;
  const PLAY = byId("play").querySelector("path").getAttribute("d"), PAUSE = "M6 5h4v14H6zM14 5h4v14h-4z";

  // A frame holds only the piles that changed, so each is laid over the one before.
  const lines = data.lines.map(({ played, frames }, n) => {
    let piles = [];
    return {
      played,
      told: byId(n ? "missed-moves" : "moves").children,
      frames: frames.map((frame) => ({ ...frame, piles: (piles = Object.assign([...piles], frame.piles)) })),
    };
  });
  let line = lines[0], at = 0, timer = null;
  let onTable = new Map(); // card -> { node, x, y }

  function element(name, attributes, ...children) {
    const node = document.createElementNS(byId("board").namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
    node.append(...children);
    return node;
  }

  function badge(number, x, y, kind = "") {
    const place = { class: `badge ${kind}`, transform: `translate(${x} ${y})` };
    return element("g", place, element("circle", { r: kind ? 12 : 9 }), element("text", { y: 4.6 }, number));
  }

  function drawCard(card, x, y, shade, outlined, numbered) {
    const [drawing, number] = data.cards[card];
    const box = { width, height, rx: 6 };
    const node = element("g", { transform: `translate(${x} ${y})` }, element("use", { href: `#${drawing}` }));
    if (outlined || (numbered && number)) node.append(element("rect", { ...box, class: "outline" }));
    else if (shade) node.append(element("rect", { ...box, fill: "#5e4a1e", opacity: shade }));
    if (numbered && number) node.append(badge(number, width - 12, 11));
    return node;
  }

  function drawTable(step) {
    const { piles, outlined } = line.frames[at];
    const numbered = line === lines[0] && (at === 0 || at === line.frames.length - 1);
    const before = onTable, still = [], moving = [], counts = [];
    const animated = Math.abs(step) === 1 && !calm.matches;
    onTable = new Map();
    piles.forEach(([size, ...cards], pile) => {
      const [left, top, shade, counted] = data.piles[pile];
      for (const [card, x, y] of cards) {
        const node = drawCard(card, x, y, shade, outlined.includes(card), numbered);
        if (card) onTable.set(card, { node, x, y });
        const from = animated && (before.get(card) ?? (step > 0 && outlined.includes(card) && stock()));
        if (from && (from.x !== x || from.y !== y)) {
          const transform = [`translate(${from.x}px,${from.y}px)`, `translate(${x}px,${y}px)`];
          node.animate({ transform }, { duration: SLIDE_MS, easing: "ease-in-out" });
          (outlined.includes(card) || step < 0 ? moving : still).push(node);
        } else {
          still.push(node);
        }
      }
      if (counted && size > 1) counts.push(badge(size, left + width / 2, top + height - 4, "count"));
    });
    if (animated && step > 0) {
      for (const card of outlined.filter((card) => before.has(card) && !onTable.has(card))) {
        const { x, y } = before.get(card);
        const node = drawCard(card, x, y, 0, true, false);
        node.animate({ opacity: [1, 1, 0] }, { duration: 2 * SLIDE_MS, fill: "forwards" }).onfinish = () => node.remove();
        moving.push(node);
      }
    }
    byId("cards").replaceChildren(...still, ...moving, ...counts);
  }

  function stock() {
    return data.stock !== null && { x: data.piles[data.stock][0], y: data.piles[data.stock][1] };
  }

  function show(wanted, jump = false) {
    const last = line.frames.length - 1, from = at;
    at = Math.max(0, Math.min(wanted, last));
    drawTable(jump ? 0 : at - from);
    const made = line.played + at;
    const position = made ? labels.move.replace("{n}", made).replace("{moves}", line.played + last) : labels.dealt;
    byId("position").textContent = position;
    byId("move").textContent = at ? line.told[at - 1].textContent : line === lines[0] ? "" : labels.missed;
    slider.max = last;
    slider.value = at;
    slider.setAttribute("aria-valuetext", position);
    // Not `disabled`, which would take the keyboard's focus away.
    byId("previous").setAttribute("aria-disabled", at === 0);
    byId("next").setAttribute("aria-disabled", at === last);
    if (at === last) setPlaying(false);
  }

  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(() => show(at + 1), MOVE_MS) : null;
    byId("play").setAttribute("aria-label", playing ? labels.pause : labels.play);
    byId("play").querySelector("path").setAttribute("d", playing ? PAUSE : PLAY);
    // A screen reader could not keep up with the moves.
    byId("told").setAttribute("aria-live", playing ? "off" : "polite");
  }

  function goTo(wanted) {
    setPlaying(false);
    show(wanted);
  }

  function choose(n) {
    setPlaying(false);
    line = lines[n];
    byId("as-played").setAttribute("aria-pressed", n === 0);
    byId("as-missed").setAttribute("aria-pressed", n === 1);
    show(n ? 0 : lines[1].played, true); // both at the fork
  }

  byId("previous").onclick = () => goTo(at - 1);
  byId("next").onclick = () => goTo(at + 1);
  slider.oninput = () => goTo(slider.valueAsNumber);
  byId("play").onclick = () => {
    setPlaying(timer === null);
    if (timer !== null) show(at === line.frames.length - 1 ? 0 : at + 1);
  };
  byId("replay").onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.target !== slider && !event.altKey && !event.metaKey) goTo(at + step);
  };
  if (lines.length > 1) {
    byId("as-played").onclick = () => choose(0);
    byId("as-missed").onclick = () => choose(1);
  }
  show(labels.atEnd === "1" ? Infinity : 0, true);
  byId("replay").hidden = false;
})();
