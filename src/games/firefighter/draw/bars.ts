// What the sky's top row tells of the whole stage: the forest, the streak, the titan and the drought.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { type Frame, type Span, spansWidth, write } from "../../../graphics/frame.ts";
import { seatColor, seatDigit } from "../../../graphics/seats.ts";
import { droughtDegree, droughtGrowth } from "../rules/drought.ts";
import { growthRate } from "../rules/fires.ts";
import { forestLeft } from "../rules/forest.ts";
import { multiplierOf } from "../rules/streak.ts";
import { midLane } from "../rules/world.ts";
import { type State, titanHits } from "../state.ts";
import type { Scene } from "./scene.ts";

const FOREST_CELLS = 10;
const PHASE_CELLS = 4;
/** Percent above its line from which the forest's bar warns. */
const CLOSE = 10;
/** The widest that the two ends get, so that nothing jumps as they change. */
const ENDS = { left: 29, right: 15 };

function bar({ look }: Scene, share: number, cells: number): string {
  const [lit, unlit] = look.unicode ? ["■", "·"] : ["#", "."];
  return lit.repeat(Math.ceil(share * cells)).padEnd(cells, unlit);
}

function forest(state: State, scene: Scene): Span[] {
  const line = state.level.forest;
  if (line === null) return [];
  const left = forestLeft(state);
  if (line === 0) return [{ text: `FOREST ${left}%`, ink: Color.green }];
  const isClose = left < line + CLOSE;
  const ink = isClose ? Color.yellow | BOLD : Color.green;
  // Each side of the line has its own scale, so that the bar meets it just as the forest is lost.
  const under = Math.min(FOREST_CELLS - 1, Math.ceil(FOREST_CELLS * line / 100));
  const spare = Math.max(0, left - line) / (100 - line);
  return [
    { text: `FOREST ${left}%`.padEnd(11), ink: isClose ? ink | INVERSE : ink },
    { text: ` ${bar(scene, Math.min(1, left / line), under)}`, ink },
    { text: `|${line}|`, ink: Color.red | BOLD },
    { text: bar(scene, spare, FOREST_CELLS - under), ink },
  ];
}

/** Those of the viewer's planes, each behind its digit where there are two. */
function streaks(state: State, { own }: Scene): Span[] {
  if (!state.level.streaks) return [];
  const isCrew = state.seats > 1;
  const planes = isCrew ? state.planes.filter(({ seat }) => own.includes(seat)) : state.planes;
  return planes.flatMap((plane, index) => {
    const times = multiplierOf(state, plane);
    const count = `${plane.streak}${times > 1 ? ` x${times}` : ""}`;
    const ink = times > 1 ? Color.yellow | BOLD : Color.gray;
    if (planes.length === 1) return [{ text: `STREAK ${count}`, ink }];
    return [
      { text: index ? " " : "STREAK ", ink: Color.gray },
      { text: seatDigit(plane.seat), ink: seatColor(plane.seat) | INVERSE },
      { text: ` ${count}`, ink },
    ];
  });
}

/** The titan's bar has its place. */
function reserve({ reserve: { length }, titan }: State): Span[] {
  return length && !titan ? [{ text: `${length} MORE TO COME`, ink: Color.orange }] : [];
}

/** One part for each phase. The last phase is at the left. */
function titanHealth(state: State, scene: Scene): Span[] {
  const { titan, tuning } = state;
  if (!titan) return [];
  const parts = tuning.titan.phases.map((_, phase) => {
    if (phase !== titan.phase) return bar(scene, Number(phase > titan.phase), PHASE_CELLS);
    // Rounded down, so that the first hit shows, but not to nothing while it stands.
    const cells = Math.floor(PHASE_CELLS * titan.health / titanHits(state));
    return bar(scene, Math.max(cells, Math.sign(titan.health)) / PHASE_CELLS, PHASE_CELLS);
  });
  return [{ text: `TITAN [${parts.reverse().join("|")}]`, ink: Color.pink | BOLD }];
}

function drought(state: State): Span[] {
  if (!droughtDegree(state)) return [];
  const rate = growthRate(state);
  const times = (rate / (rate - droughtGrowth(state))).toFixed(1);
  return [{ text: `DROUGHT: fires grow x${times} and pay nothing`, ink: Color.orange | BOLD }];
}

function writeOnBlack(frame: Frame, x: number, y: number, spans: readonly Span[]): void {
  spans.reduce((next, { text, ink }) => write(frame, next, y, text, ink, Color.black), x);
}

/** What has no room between the two ends of the top row goes under the lanes. */
export function drawBars(frame: Frame, state: State, scene: Scene): void {
  if (state.phase === "saved") return;
  const [left, right] = [forest(state, scene), streaks(state, scene)];
  writeOnBlack(frame, 1, 0, left);
  writeOnBlack(frame, scene.width - 1 - spansWidth(right), 0, right);
  const ends = Math.max(
    left.length && ENDS.left,
    right.length && ENDS.right,
    spansWidth(right) + 1,
  );
  let [isTopFree, row] = [true, Math.round(2 * midLane(state.seats) * scene.viewport.scale.y)];
  for (const spans of [titanHealth(state, scene), reserve(state), drought(state)]) {
    if (spans.length === 0) continue;
    const x = Math.max(0, scene.width - spansWidth(spans) >> 1);
    writeOnBlack(frame, x, isTopFree && x >= ends ? 0 : row++, spans);
    isTopFree = false;
  }
}
