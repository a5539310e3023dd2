// What is said as a wave ends.
import { BOLD, Color } from "../../../graphics/color.ts";
import { writeCentred } from "../../../graphics/frame.ts";
import { seatColor, seatDigit } from "../../../graphics/seats.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { isCoop } from "../rules/crew.ts";
import { FIELD } from "../rules/field.ts";
import { isPerfect } from "../rules/flyers.ts";
import { closingAge } from "../rules/rules.ts";
import { accuracy, teamBonus } from "../rules/scoring.ts";
import { BLAST_TICKS } from "./explosions.ts";
import type { Scene } from "./scene.ts";

export function drawNotice({ frame, state, viewport }: Scene): void {
  const say = (row: number, text: string, color: Color): void => {
    const y = Math.floor(toCell(viewport, { x: 0, y: FIELD.height * 0.3 }).y) + row;
    writeCentred(frame, frame.width / 2, y, `  ${text}  `, color | BOLD, Color.black);
  };
  if (state.phase === "landed") say(0, "THEY HAVE LANDED", Color.red);
  if (state.phase !== "cleared" || state.isRush || closingAge(state) < BLAST_TICKS) return;
  const { length: flyers } = state.level.flyers;
  if (isPerfect(state)) {
    say(0, `P E R F E C T   +${state.tuning.flyers.perfectPoints}`, Color.yellow);
  } else if (flyers > 0) say(0, `YOU HIT ${state.flyersShot} OF ${flyers}`, Color.lime);
  else say(0, state.boss ? "S H I P   D O W N" : "W A V E   C L E A R", Color.lime);
  for (const cannon of state.cannons) {
    const { percent, bonus } = accuracy(state, cannon);
    const [share, points] = [`${percent}%`, `+${bonus}`];
    const { seat } = cannon;
    if (isCoop(state)) {
      const line = `${seatDigit(seat)}  ACCURACY ${share.padStart(4)}  ${points.padStart(4)}`;
      say(2 + seat, line, seatColor(seat));
    } else say(2, `ACCURACY ${share}   ${points}`, Color.white);
  }
  const bonus = teamBonus(state);
  if (bonus > 0) say(3 + state.cannons.length, `NOBODY HIT  +${bonus} EACH`, Color.white);
}
