// What the field tells the player in words and marks.
import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { drawEffects, EFFECT_TICKS } from "../../../graphics/effects.ts";
import { type Frame, put, write, writeCentred, writeLabel } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { seatColor, seatDigit } from "../../../graphics/seats.ts";
import { blink } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { damage, isDangerous, isInHeat, secondsLeft } from "../rules/fires.ts";
import { isForestLost } from "../rules/forest.ts";
import { groundAt, lakesOf } from "../rules/land.ts";
import { ticksToCatch } from "../rules/spread.ts";
import { linesShown, tallyTotal } from "../rules/tally.ts";
import { isEmpty, isScooping } from "../rules/tank.ts";
import { landingColumn } from "../rules/wind.ts";
import { flameSize, midLane } from "../rules/world.ts";
import type { Fire, Plane, State } from "../state.ts";
import { type Caption, drawCaption, keptClear, labelCells } from "./captions.ts";
import { shownSize } from "./flames.ts";
import { watchedPlanes } from "./markings.ts";
import { footRow, type Scene, SET_ZOOMS } from "./scene.ts";
import { isInSight, perchOf } from "./weather.ts";

const TALLY_WIDTH = 42;
const SETBACKS = { fire: "A FIRE GOT AWAY", forest: "TOO MUCH FOREST HAS BURNT" };
/** Spray keeps close, so that it does not hide the fire that it came from. */
const SPRAY = 0.7;

/** A bar in the ground, which is full when the fire is out of control. Returns its cells. */
function drawMeter(frame: Frame, state: State, scene: Scene, fire: Fire): Rect {
  const { scale, zoom } = scene.viewport;
  const length = zoom < SET_ZOOMS.large ? 5 : 10;
  const full = Math.ceil(length * fire.size / state.tuning.fire.max);
  const [lit, unlit] = scene.look.unicode ? ["■", "·"] : ["#", "."];
  const color = isDangerous(state, fire)
    ? Color.red
    : full > length / 2
    ? Color.orange
    : Color.gold;
  const bar = lit.repeat(full).padEnd(length, unlit);
  const text = scene.pixels ? bar : `[${bar}]`;
  const at = { x: fire.x * scale.x, y: Math.ceil(footRow(scene, fire.y) + zoom / 2) };
  const cells = labelCells(frame, text, at);
  writeLabel(frame, at.x, cells.y, text, color);
  return cells;
}

function warnings(state: State, scene: Scene): Caption[] {
  const ink = blink(state.tick) || !scene.look.effects ? Color.yellow | INVERSE : Color.red;
  return state.fires.filter((fire) => isDangerous(state, fire)).map((fire) => {
    const tip = fire.y - flameSize(shownSize(fire)).height;
    const at = toCell(scene.viewport, { x: fire.x, y: tip - 0.5 });
    return { text: ` DANGER ${Math.ceil(secondsLeft(state, fire))} `, ink: ink | BOLD, at };
  });
}

function calls(state: State, scene: Scene): Caption[] {
  return state.level.plots.flatMap(({ kind, x }, index) => {
    if (kind !== "house" || damage(state, index) >= 1 || !isInHeat(state, x)) return [];
    const at = toCell(scene.viewport, { x, y: groundAt(state.level, x) - 3.5 });
    const isUrgent = damage(state, index) > 0.6;
    const ink = isUrgent ? Color.white | INVERSE : Color.white;
    return [{ text: isUrgent ? "HELP!!" : "help!", ink, at }];
  });
}

/** A spark counts down to the fire that it will start. */
function sparkWarnings(state: State, scene: Scene): Caption[] {
  return state.sparks.map((spark) => {
    const { x, y } = perchOf(state, spark);
    const text = `SPARK ${Math.ceil(ticksToCatch(state, spark) / TICKS_PER_SECOND)}`;
    return { text, ink: Color.yellow | BOLD, at: toCell(scene.viewport, { x, y: y - 1.5 }) };
  });
}

/** An empty tank is shown the way to water. */
function lakeSigns(state: State, scene: Scene): Caption[] {
  const isThirsty = (plane: Plane): boolean => isEmpty(state, plane) && !isScooping(state, plane);
  if (state.phase !== "flying" || !watchedPlanes(state, scene).some(isThirsty)) return [];
  const text = scene.look.unicode ? "▼ SCOOP ▼" : "v SCOOP v";
  return lakesOf(state.level).map(({ from, to }) => {
    const at = toCell(scene.viewport, { x: (from + to) / 2, y: groundAt(state.level, from) - 4.5 });
    return { text, ink: Color.cyan | BOLD | INVERSE, at };
  });
}

/** Points and words, where they were earned. */
function news({ effects, tick }: State, scene: Scene): Caption[] {
  return effects.flatMap(({ text, color, born, x, y }) => {
    if (!text || tick - born >= EFFECT_TICKS) return [];
    return [{ text, ink: color | BOLD, at: toCell(scene.viewport, { x, y: y - 1 }) }];
  });
}

function drawSights(frame: Frame, state: State, scene: Scene): void {
  const { height, look, viewport } = scene;
  for (const plane of watchedPlanes(state, scene)) {
    const x = landingColumn(state, plane) * viewport.scale.x;
    const ink = (state.seats > 1 ? seatColor(plane.seat) : Color.cyan) | BOLD;
    put(frame, x, height - 1, look.unicode ? "▲" : "^", ink);
    if (state.seats > 1) put(frame, x + 1, height - 1, seatDigit(plane.seat), ink);
  }
}

function drawTally(frame: Frame, state: State, scene: Scene): void {
  const width = Math.min(scene.width, TALLY_WIDTH);
  const height = state.tally.length + 4;
  const x = Math.floor((scene.width - width) / 2);
  const y = Math.max(
    0,
    Math.round((6.5 + midLane(state.seats)) * scene.viewport.scale.y - height / 2),
  );
  const [top, side, bottom] = scene.look.unicode ? ["╭─╮", "│ │", "╰─╯"] : [".-.", "| |", "'-'"];
  for (let row = 0; row < height; row++) {
    const [left, middle = "", right] = row === 0 ? top : row === height - 1 ? bottom : side;
    const line = left + middle.repeat(Math.max(0, width - 2)) + right;
    write(frame, x, y + row, line, Color.green, Color.black);
  }
  writeCentred(frame, scene.width / 2, y, " ALL FIRES OUT ", Color.lime | BOLD);
  if (state.seats > 1) {
    writeCentred(frame, scene.width / 2, y + height - 1, " for each plane ", Color.silver);
  }
  state.tally.slice(0, linesShown(state)).forEach(({ name, detail, points }, line) => {
    const gain = `+${points}`;
    write(frame, x + 3, y + 2 + line, name, Color.white | BOLD);
    write(frame, x + 17, y + 2 + line, detail, Color.silver);
    write(frame, x + width - 3 - gain.length, y + 2 + line, gain, Color.yellow | BOLD);
  });
}

/** Their words are captions, which `drawSigns` places. */
export function drawSpray(frame: Frame, { effects, tick }: State, scene: Scene): void {
  const { viewport, look } = scene;
  const wordless = effects.map((effect) => ({ ...effect, text: "" }));
  drawEffects(frame, wordless, tick, { viewport, look, spread: viewport.zoom * SPRAY });
}

/** Across the field, just under the lanes. Returns its cells. */
function drawHeadline(frame: Frame, state: State, scene: Scene, words: string, color: Color): Rect {
  const at = { x: scene.width / 2, y: (0.5 + 2 * midLane(state.seats)) * scene.viewport.scale.y };
  writeLabel(frame, at.x, at.y, ` ${words} `, color | BOLD | INVERSE);
  return labelCells(frame, ` ${words} `, at);
}

/** A rush stops for neither a loss nor a tally, so each gets one line. */
function drawRushNews(frame: Frame, state: State, scene: Scene): Rect[] {
  const { isRush, phase, setback, tick, tuning } = state;
  if (isRush && phase === "saved") {
    return [drawHeadline(frame, state, scene, `ALL FIRES OUT +${tallyTotal(state)}`, Color.lime)];
  }
  if (!setback || tick - setback.at >= tuning.rush.cloudburst.lasts) return [];
  return [
    drawHeadline(frame, state, scene, `${SETBACKS[setback.loss]}: ONE PLANE LESS`, Color.yellow),
  ];
}

export function drawSigns(frame: Frame, state: State, scene: Scene): void {
  if (state.phase === "burnt") {
    const words = isForestLost(state) ? "TOO MUCH FOREST HAS BURNT" : "THE FIRE IS OUT OF CONTROL";
    return void drawHeadline(frame, state, scene, words, Color.yellow);
  }
  const headlines = drawRushNews(frame, state, scene);
  const meters = state.fires.filter(({ x }) => isInSight(state, x))
    .map((fire) => drawMeter(frame, state, scene, fire));
  const captions = [warnings, sparkWarnings, lakeSigns, calls, news].flatMap((each) =>
    each(state, scene)
  );
  const taken = captions.length ? [...keptClear(state, scene), ...meters, ...headlines] : [];
  for (const caption of captions) drawCaption(frame, scene, taken, caption);
  if (state.phase === "saved" && !state.isRush) drawTally(frame, state, scene);
  if (state.hasSight && state.phase === "flying") drawSights(frame, state, scene);
}
