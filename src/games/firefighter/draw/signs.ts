// What the field tells the player in words and marks.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { drawEffects } from "../../../graphics/effects.ts";
import { fill, type Frame, put, write, writeCentred } from "../../../graphics/frame.ts";
import { clamp } from "../../../graphics/geometry.ts";
import { blink } from "../../../graphics/sprite.ts";
import { damage, isDangerous, isInHeat, secondsLeft } from "../rules/fires.ts";
import { groundAt } from "../rules/land.ts";
import { linesShown } from "../rules/tally.ts";
import { landingColumn } from "../rules/wind.ts";
import { flameSize } from "../rules/world.ts";
import type { Fire, State } from "../state.ts";
import { SET_SCALES } from "./figures.ts";
import { shownSize } from "./flames.ts";
import { footRow, type View } from "./view.ts";

const TALLY_WIDTH = 42;
/** Sparks keep close, so that they do not hide the fire that they came from. */
const SPRAY = 0.7;

function label(frame: Frame, centre: number, y: number, text: string, ink: number): void {
  const x = clamp(Math.round(centre - text.length / 2), 0, frame.width - text.length);
  write(frame, x, y, text, ink, Color.black);
}

/** A bar in the ground, which is full when the fire is out of control. */
function drawMeter(frame: Frame, state: State, view: View, fire: Fire): void {
  const length = view.scale < SET_SCALES.large ? 5 : 10;
  const full = Math.ceil(length * fire.size / state.tuning.fire.max);
  const [lit, unlit] = view.look.unicode ? ["■", "·"] : ["#", "-"];
  const color = isDangerous(state, fire)
    ? Color.red
    : full > length / 2
    ? Color.orange
    : Color.gold;
  const row = Math.min(view.height - 1, Math.ceil(footRow(view, fire.y) + view.scale / 2));
  label(frame, fire.x * view.across, row, lit.repeat(full).padEnd(length, unlit), color);
}

function drawWarning(frame: Frame, state: State, view: View, fire: Fire): void {
  const at = view.toCell({ x: fire.x, y: fire.y - flameSize(shownSize(fire)).height });
  const ink = blink(state.tick) || !view.look.effects ? Color.yellow | INVERSE : Color.red;
  label(frame, at.x, at.y - 1, ` DANGER ${Math.ceil(secondsLeft(state, fire))} `, ink | BOLD);
}

function drawCalls(frame: Frame, state: State, view: View): void {
  state.level.plots.forEach(({ kind, x }, index) => {
    if (kind !== "house" || damage(state, index) >= 1 || !isInHeat(state, x)) return;
    const at = view.toCell({ x, y: groundAt(state.level, x) - 4 });
    const isUrgent = damage(state, index) > 0.6;
    label(frame, at.x, at.y, isUrgent ? "HELP!!" : "help!", Color.white | (isUrgent ? INVERSE : 0));
  });
}

function drawSight(frame: Frame, state: State, view: View): void {
  const x = landingColumn(state);
  put(frame, x * view.across, view.height - 1, view.look.unicode ? "▲" : "^", Color.cyan | BOLD);
}

function drawTally(frame: Frame, state: State, view: View): void {
  const width = Math.min(view.width, TALLY_WIDTH);
  const height = state.tally.length + 4;
  const x = Math.floor((view.width - width) / 2);
  const y = Math.max(0, Math.round(8.5 * view.down - height / 2));
  const [top, side, bottom] = view.look.unicode ? ["╭─╮", "│ │", "╰─╯"] : [".-.", "| |", "'-'"];
  fill(frame, { x, y, width, height }, " ", Color.white, Color.black);
  for (let row = 0; row < height; row++) {
    const [left, middle = "", right] = row === 0 ? top : row === height - 1 ? bottom : side;
    write(frame, x, y + row, left + middle.repeat(Math.max(0, width - 2)) + right, Color.green);
  }
  writeCentred(frame, view.width / 2, y, " ALL FIRES OUT ", Color.lime | BOLD);
  state.tally.slice(0, linesShown(state)).forEach(({ name, detail, points }, line) => {
    const gain = `+${points}`;
    write(frame, x + 3, y + 2 + line, name, Color.white | BOLD);
    write(frame, x + 17, y + 2 + line, detail, Color.silver);
    write(frame, x + width - 3 - gain.length, y + 2 + line, gain, Color.yellow | BOLD);
  });
}

export function drawHappenings(frame: Frame, { effects, tick }: State, view: View): void {
  drawEffects(frame, effects, tick, { toCell: view.toCell, scale: view.scale * SPRAY }, view.look);
}

export function drawSigns(frame: Frame, state: State, view: View): void {
  if (state.phase === "saved") return drawTally(frame, state, view);
  if (state.phase === "burnt") {
    const ink = Color.yellow | BOLD | INVERSE;
    return label(frame, view.width / 2, 4.5 * view.down, " THE FIRE IS OUT OF CONTROL ", ink);
  }
  drawCalls(frame, state, view);
  for (const fire of state.fires) {
    drawMeter(frame, state, view, fire);
    if (isDangerous(state, fire)) drawWarning(frame, state, view, fire);
  }
  if (state.hasSight && state.phase === "flying") drawSight(frame, state, view);
}
