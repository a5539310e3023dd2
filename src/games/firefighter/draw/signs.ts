// What the field tells the player in words and marks.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { drawEffects } from "../../../graphics/effects.ts";
import { type Frame, put, write, writeCentred, writeLabel } from "../../../graphics/frame.ts";
import { blink } from "../../../graphics/sprite.ts";
import { printable } from "../../../graphics/text.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { damage, isDangerous, isInHeat, secondsLeft } from "../rules/fires.ts";
import { groundAt } from "../rules/land.ts";
import { linesShown } from "../rules/tally.ts";
import { landingColumn } from "../rules/wind.ts";
import { flameSize } from "../rules/world.ts";
import type { Fire, State } from "../state.ts";
import { shownSize } from "./flames.ts";
import { footRow, type Scene, SET_ZOOMS } from "./scene.ts";

const TALLY_WIDTH = 42;
/** Sparks keep close, so that they do not hide the fire that they came from. */
const SPRAY = 0.7;

/** A bar in the ground, which is full when the fire is out of control. */
function drawMeter(frame: Frame, state: State, scene: Scene, fire: Fire): void {
  const { scale, zoom } = scene.viewport;
  const length = zoom < SET_ZOOMS.large ? 5 : 10;
  const full = Math.ceil(length * fire.size / state.tuning.fire.max);
  const [lit, unlit] = scene.look.unicode ? ["■", "·"] : ["#", "-"];
  const color = isDangerous(state, fire)
    ? Color.red
    : full > length / 2
    ? Color.orange
    : Color.gold;
  const row = Math.min(scene.height - 1, Math.ceil(footRow(scene, fire.y) + zoom / 2));
  writeLabel(frame, fire.x * scale.x, row, lit.repeat(full).padEnd(length, unlit), color);
}

function drawWarning(frame: Frame, state: State, scene: Scene, fire: Fire): void {
  const at = toCell(scene.viewport, { x: fire.x, y: fire.y - flameSize(shownSize(fire)).height });
  const ink = blink(state.tick) || !scene.look.effects ? Color.yellow | INVERSE : Color.red;
  writeLabel(frame, at.x, at.y - 1, ` DANGER ${Math.ceil(secondsLeft(state, fire))} `, ink | BOLD);
}

function drawCalls(frame: Frame, state: State, scene: Scene): void {
  state.level.plots.forEach(({ kind, x }, index) => {
    if (kind !== "house" || damage(state, index) >= 1 || !isInHeat(state, x)) return;
    const at = toCell(scene.viewport, { x, y: groundAt(state.level, x) - 4 });
    const isUrgent = damage(state, index) > 0.6;
    const ink = isUrgent ? Color.white | INVERSE : Color.white;
    writeLabel(frame, at.x, at.y, isUrgent ? "HELP!!" : "help!", ink);
  });
}

function drawSight(frame: Frame, state: State, { height, look, viewport }: Scene): void {
  const x = landingColumn(state) * viewport.scale.x;
  put(frame, x, height - 1, look.unicode ? "▲" : "^", Color.cyan | BOLD);
}

function drawTally(frame: Frame, state: State, scene: Scene): void {
  const width = Math.min(scene.width, TALLY_WIDTH);
  const height = state.tally.length + 4;
  const x = Math.floor((scene.width - width) / 2);
  const y = Math.max(0, Math.round(8.5 * scene.viewport.scale.y - height / 2));
  const [top, side, bottom] = scene.look.unicode ? ["╭─╮", "│ │", "╰─╯"] : [".-.", "| |", "'-'"];
  for (let row = 0; row < height; row++) {
    const [left, middle = "", right] = row === 0 ? top : row === height - 1 ? bottom : side;
    const line = left + middle.repeat(Math.max(0, width - 2)) + right;
    write(frame, x, y + row, line, Color.green, Color.black);
  }
  writeCentred(frame, scene.width / 2, y, " ALL FIRES OUT ", Color.lime | BOLD);
  state.tally.slice(0, linesShown(state)).forEach(({ name, detail, points }, line) => {
    const gain = `+${points}`;
    write(frame, x + 3, y + 2 + line, name, Color.white | BOLD);
    write(frame, x + 17, y + 2 + line, detail, Color.silver);
    write(frame, x + width - 3 - gain.length, y + 2 + line, gain, Color.yellow | BOLD);
  });
}

export function drawHappenings(frame: Frame, { effects, tick }: State, scene: Scene): void {
  const { viewport, look } = scene;
  const key = printable(look.specialKey ?? "x").toUpperCase();
  // The rules know nothing of keys, and name the usual one.
  const worded = key === "X" ? effects : effects.map((effect) => (
    { ...effect, text: effect.text?.replace("PRESS X", () => `PRESS ${key}`) }
  ));
  drawEffects(frame, worded, tick, { viewport, look, spread: viewport.zoom * SPRAY });
}

export function drawSigns(frame: Frame, state: State, scene: Scene): void {
  if (state.phase === "saved") return drawTally(frame, state, scene);
  if (state.phase === "burnt") {
    const ink = Color.yellow | BOLD | INVERSE;
    const y = 4.5 * scene.viewport.scale.y;
    return writeLabel(frame, scene.width / 2, y, " THE FIRE IS OUT OF CONTROL ", ink);
  }
  drawCalls(frame, state, scene);
  for (const fire of state.fires) {
    drawMeter(frame, state, scene, fire);
    if (isDangerous(state, fire)) drawWarning(frame, state, scene, fire);
  }
  if (state.hasSight && state.phase === "flying") drawSight(frame, state, scene);
}
