// A still picture of a link to the classic puzzle, which stands in until Python is ready.
// It repeats a little of hanoi/draw and hanoi/page, and tests/browser/test_first_look.py holds it equal to them.
"use strict";

const { min, max, floor, ceil } = Math;
const CLASSIC = { mode: "explore", pegs: "3", rules: "classic", start: "A", goal: "C", names: "" };
const NUMBER = /^(?:(\d{1,20})|(?:(\d{1,20})\^(\d\d?)|end)([-+]\d{1,20})?)$/;
const RAMP = [[248, 190, 62], [243, 132, 72], [219, 72, 108], [138, 72, 184], [58, 86, 200]];

// What a link shows, or nothing unless that is certain.
function readClassic(words) {
  const n = /^\d*$/.test(words.n ?? "") ? Number(words.n || 3) : 0;
  if (n < 1 || n > 64 || Object.keys(CLASSIC).some((name) => words[name] && words[name] !== CLASSIC[name])) return null;
  const end = 2n ** BigInt(n) - 1n;
  const texts = [words.first || "1", words.last || "end", words.step || words.first || "0"];
  const [first, last, step] = texts.map((text) => {
    const [known, digits, base, power, offset] = text.match(NUMBER) ?? [];
    return known ? BigInt(digits ?? (base ? BigInt(base) ** BigInt(power) : end)) + BigInt(offset ?? 0) : -1n;
  });
  if (first < 1 || first > last || last > end || step < 0 || step > end) return null;
  return { n, end, step, first: step < first - 1n ? step || 1n : first, last: step > last ? step : last };
}

// Each disk circles the pegs at its own pace.
const pegOf = (n, disk, step) => Number(((((step >> BigInt(disk - 1)) + 1n) / 2n) * ((n - disk) % 2 ? 1n : 2n)) % 3n);
function moveAt(n, step) {
  const disk = (step & -step).toString(2).length;
  return [disk, pegOf(n, disk, step - 1n), pegOf(n, disk, step)];
}

function drawBoard({ n, first, step }, width, height) {
  const rect = (x, y, wide, high, rx, more = "") =>
    `<rect x="${x - wide / 2}" y="${y}" width="${wide}" height="${high}" rx="${rx}" ${more}/>`;
  const label = (text, x, y, size, more = "") =>
    `<text x="${x}" y="${y + 0.35 * size}" font-size="${size}" font-weight="600" text-anchor="middle" ${more}>${text}</text>`;
  const column = width / 3, x = (peg) => (peg + 0.5) * column, rod = min(10, max(3, column / 36));
  const foot = min(72, max(36, height * 0.11)), headroom = min(100, max(32, height * 0.15));
  const room = max(20, height - foot - headroom), widest = min(column * 0.92, 380);
  const narrowest = widest * (n <= 4 ? 0.42 : n <= 12 ? 0.3 : 0.16);
  const thick = min(max(18, widest * 0.2, min(32, widest * 0.32, room / 6)), room / (n + 0.7));
  const tall = min(room, max((n + 0.7) * thick, widest * 0.9)), ground = height - foot - (room - tall) / 2;
  const font = foot * 0.35, y = ground + 6 + font * 0.95, unit = font * 0.4, tops = [ground, ground, ground];
  const [moved, from, to] = step >= first ? moveAt(n, step) : [];

  let svg = rect(width / 2, ground, width - column * 0.04, 6, 3, 'class="wood"');
  for (const peg of [0, 1, 2]) {
    svg += rect(x(peg), ground - tall, rod, tall + 5, rod / 2, 'class="wood"');
    svg += label("ABC"[peg], x(peg), y, font, 'class="quiet"');
  }
  const flag = `v ${-2 * unit} l ${1.6 * unit} ${0.6 * unit} ${-1.4 * unit} ${0.6 * unit}`;
  svg += `<path class="quiet" d="M ${x(2) + font * 0.72} ${y + unit} ${flag} V ${y + unit} Z"/>`;
  if (moved) {
    const low = ground - tall - 6, size = max(11, headroom * 0.21), crest = low - headroom * 0.78 + size * 0.8;
    const middle = (x(from) + x(to)) / 2, bend = min(26, low - crest - 4, Math.abs(middle - x(to)));
    const turn = to > from ? bend : -bend, up = `M ${x(from)} ${low} V ${crest + bend} q 0 ${-bend} ${turn} ${-bend}`;
    svg += `<g class="arrow" data-move="${"ABC"[from] + "ABC"[to]}"><path fill="none" stroke-width="2" `;
    svg += `d="${up} H ${x(to) - turn} q ${turn} 0 ${turn} ${bend} V ${low} m -5 -7 l 5 7 l 5 -7"/>`;
    svg += rect(middle, crest - size * 0.8, size * (1 + 0.66 * `${moved}`.length), size * 1.6, size * 0.8);
    svg += `${label(moved, middle, crest, size)}</g>`;
  }
  for (let disk = n; disk; disk--) {
    const peg = pegOf(n, disk, step), share = n > 1 ? (disk - 1) / (n - 1) : 0.5, stop = min(floor(share * 4), 3);
    const mixed = RAMP[stop].map((value, i) => value + (RAMP[stop + 1][i] - value) * (share * 4 - stop));
    const rgb = mixed.map((value) => Math.round(disk % 2 ? value : value + (255 - value) * 0.2));
    const isLight = [0.21, 0.72, 0.07].reduce((sum, weight, i) => sum + weight * (rgb[i] / 255) ** 2.2, 0) > 0.2;
    const top = (tops[peg] -= thick), wide = narrowest + (widest - narrowest) * share, high = thick - min(2, thick * 0.1);
    const size = min(max(16, thick * 0.45), thick * 0.8, wide / `${disk}`.length), rim = min(2.5, max(1, thick / 6));
    svg += `<g data-disk="${disk}" ${disk === moved ? 'class="marked"' : ""}>`;
    svg += rect(x(peg), top, wide, high, min(thick / 2, 14), `fill="rgb(${rgb})" stroke-width="${rim}"`);
    svg += `${size < 8 ? "" : label(disk, x(peg), top + high / 2, size, `fill="${isLight ? "#14161f" : "#fff"}"`)}</g>`;
  }
  return svg;
}

// Values by element, as in Python's screen. `view` is the height of the list, in rows.
function firstLook(link, zh, width, height, view) {
  const { n, end, first, last, step } = link, grouped = (number) => number.toLocaleString("en");
  const say = ([disk, from, to], word) => [zh ? `${disk} 号盘` : `${word} ${disk}`, `${"ABC"[from]} → ${"ABC"[to]}`];
  const before = zh ? ["初始局面", `第 ${grouped(first)} 步之前`] : ["Starting position", `Before step ${grouped(first)}`];
  const position = Array.from({ length: n }, (_, index) => "ABC"[pegOf(n, n - index, step)]).join("");
  const span = last - first + 1n, notches = span < 10000 ? span : 10000n;
  // The list scrolls as little as will do to a step near its top, and else puts the step in the middle.
  const wanted = step <= view + 2 ? min(Number(step) - 1, view - (view > 5 ? 2 : 1)) : floor((view - 1) / 2);
  const above = min(Number(step - first), max(wanted, view - Number(last - step) - 1)), hidden = ceil(above) - above;
  const top = step - BigInt(ceil(above)), count = min(Number(last - top) + 1, floor(hidden + view) + 7);
  const steps = Array.from({ length: count }, (_, row) => top + BigInt(row));
  const cells = (at) => [`<bdi>${grouped(at)}</bdi>`, ...say(moveAt(n, at), "disk")].join("</span> <span>");
  const row = (at) => `<div role="option" data-step="${at}" aria-selected="${at === step}"><span>${cells(at)}</span></div>`;
  return {
    total: { innerHTML: `<b>${grouped(end).replaceAll(",", ",<wbr>")}</b> ${zh ? "步" : n > 1 ? "moves" : "move"}` },
    caption: { textContent: step < first ? before[step ? 1 : 0] : say(moveAt(n, step), "Disk").join(zh ? "：" : ": ") },
    board: {
      innerHTML: drawBoard(link, width, height),
      "@viewBox": `0 0 ${width} ${height}`, "@data-position": position, "@data-step": `${step}`, "@aria-label": position,
    },
    step: { defaultValue: grouped(step), "@data-long": `${step >= 10 ** 12}` },
    scrubber: { max: `${notches}`, value: `${(2n * (step - first + 1n) * notches + span) / (2n * span)}` },
    rows: { innerHTML: steps.map(row).join("") },
    moves: { "--rows": `${count}`, "--digits": `${grouped(steps.at(-1)).length}`, scrolledRows: hidden },
  };
}

function paintFirstLook(link) {
  const row = parseFloat(getComputedStyle(element("moves")).getPropertyValue("--row"));
  if (isReady() || !row) return; // Safari may run this before the style sheet, whose coming then resizes the stage
  const { clientWidth, clientHeight } = element("stage");
  const sizes = [max(clientWidth, 120), max(clientHeight, 90), max(1, element("panel").clientHeight / row)];
  for (const [id, values] of Object.entries(firstLook(link, root.lang !== "en", ...sizes))) {
    for (const [what, value] of Object.entries(values)) {
      if (what[0] === "@") element(id).setAttribute(what.slice(1), value);
      else if (what[0] === "-") element(id).style.setProperty(what, value);
      else if (what === "scrolledRows") element(id).scrollTop = value * row;
      else element(id)[what] = value;
    }
  }
}

const classic = readClassic(linkWords(location.href));
if (classic) {
  const paint = () => paintFirstLook(classic);
  paint(); // its words may change the room that the board has
  for (const id of ["stage", "panel"]) new ResizeObserver(paint).observe(element(id));
  onChange("lang", paint);
}
