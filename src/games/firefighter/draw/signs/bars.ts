// What the sky's top row tells of the whole stage: the forest, the streak, the titan and the drought.
import { cached } from "../../../../graphics/cache.ts";
import { BOLD, Color, INVERSE } from "../../../../graphics/color.ts";
import { type Frame, paste, type Span } from "../../../../graphics/frame.ts";
import { seatColor, seatDigit } from "../../../../graphics/seats.ts";
import { droughtDegree, droughtGrowth } from "../../rules/drought.ts";
import { growthRate } from "../../rules/fires.ts";
import { forestLeft } from "../../rules/forest.ts";
import { multiplierOf } from "../../rules/streak.ts";
import { titanHits } from "../../rules/titan.ts";
import type { State } from "../../state.ts";
import { rowUnderLanes, type Scene } from "../scene.ts";
import { barText, rowOf, type Strip } from "./strips.ts";

const FOREST_CELLS = 10;
const PHASE_CELLS = 4;
/** Percent above its line from which the forest's bar warns. */
const CLOSE = 10;
/** The widest that the two ends get, and each of two streaks, so that nothing jumps as they change. */
const ENDS = { left: 29, right: 15, each: 12 };

function bar({ look }: Scene, share: number, cells: number): string {
  return barText(look, Math.ceil(share * cells), cells);
}

/** With too little `room` for its bar, only the line is named. */
function forest(state: State, scene: Scene, room: number): Span[] {
  const line = state.level.forest;
  if (line === null) return [];
  const left = forestLeft(state);
  if (line === 0) return [{ text: `FOREST ${left}%`, ink: Color.green }];
  const isClose = left < line + CLOSE;
  const ink = isClose ? Color.yellow | BOLD : Color.green;
  const share = { text: `FOREST ${left}%`.padEnd(11), ink: isClose ? ink | INVERSE : ink };
  const mark = { text: `|${line}|`, ink: Color.red | BOLD };
  if (room < ENDS.left) return [share, mark];
  // Each side of the line has its own scale, so that the bar meets it just as the forest is lost.
  const under = Math.min(FOREST_CELLS - 1, Math.ceil(FOREST_CELLS * line / 100));
  const spare = Math.max(0, left - line) / (100 - line);
  return [
    share,
    { text: ` ${bar(scene, Math.min(1, left / line), under)}`, ink },
    mark,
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

/** What has no room between the two ends of the top row goes under the lanes. */
function layOut(state: State, scene: Scene): Strip[] {
  const right = rowOf(streaks(state, scene));
  const rightEnd = right.width &&
    Math.max(ENDS.right, ENDS.each * scene.own.length, right.width + 1);
  const left = rowOf(forest(state, scene, scene.width - rightEnd));
  const strips = [{ x: 1, y: 0, row: left }, {
    x: scene.width - 1 - right.width,
    y: 0,
    row: right,
  }];
  const ends = Math.max(left.width && ENDS.left, rightEnd, 1);
  const rows = [titanHealth(state, scene), reserve(state), drought(state)]
    .filter(({ length }) => length > 0).map(rowOf);
  let under = rowUnderLanes(scene, state.seats);
  rows.forEach((row, index) => {
    const x = Math.max(0, scene.width - row.width >> 1);
    strips.push({ x, y: index === 0 && x >= ends ? 0 : under++, row });
  });
  return strips;
}

export function drawBars(frame: Frame, state: State, scene: Scene): void {
  const { level, phase, planes, titan, tuning } = state;
  if (phase === "saved") return;
  const inputs = [
    level,
    tuning,
    level.forest !== null && forestLeft(state),
    titan?.phase,
    titan?.health,
    state.reserve.length,
    droughtDegree(state) && growthRate(state),
  ];
  for (const { streak } of planes) inputs.push(streak);
  for (const { row, x, y } of cached(scene.bars, inputs, () => layOut(state, scene))) {
    paste(frame, row, x, y);
  }
}
