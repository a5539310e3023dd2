// What the field tells the player in words.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { fill, type Span, writeCentred, writeLabel } from "../../../graphics/frame.ts";
import { shorten } from "../../../graphics/text.ts";
import { moveAge, news, roomPoints } from "../rules/rules.ts";
import { isNapping } from "../rules/turn.ts";
import type { State } from "../state.ts";
import { CAPTURE_TICKS } from "./figures.ts";
import { areaOf, middleOf, type Scene } from "./scene.ts";

/** A tag clear of the player's square, on its own paper so that it reads over any wall. */
export function drawVerdict(scene: Scene): void {
  const { state, frame } = scene;
  const { fate, player, turn } = state.position;
  if (fate === "inside" || moveAge(state) < CAPTURE_TICKS) return;
  const points = ` ${turn <= state.par ? "PAR! " : ""}+${roomPoints(state)} `;
  const [text, color] = fate === "caught" ? [" CAUGHT! ", Color.red] : [points, Color.yellow];
  const area = areaOf(scene, player);
  const y = area.y > 0 ? area.y - 1 : area.y + area.height;
  writeLabel(frame, middleOf(area).x, y, text, color | BOLD | INVERSE);
}

function caption(state: State, isCornered: boolean): Span {
  const { room, position, par } = state;
  const event = news(state);
  if (isCornered) return { text: "Cornered! Every step leads into a monster.", ink: Color.red };
  if (event?.text) {
    const ink = event.kind === "death"
      ? Color.red
      : event.kind === "pickup"
      ? Color.lime
      : Color.white;
    return { text: event.text, ink: ink | BOLD };
  }
  if (position.turn === 0 && state.hint) return { text: state.hint, ink: Color.yellow };
  if (isNapping(room, position.turn)) {
    return { text: "The monsters sleep this turn.", ink: Color.sky };
  }
  const left = par - position.turn;
  const points = roomPoints({ ...state, position: { ...position, turn: position.turn + 1 } });
  if (left <= 0) return { text: `Over par: this room is now worth ${points}.`, ink: Color.orange };
  return {
    text: `Get out in ${left}${position.turn ? " more" : ""} for ${points} points.`,
    ink: Color.gray,
  };
}

export function drawCaption({ frame, field, state }: Scene, isCornered: boolean): void {
  const { text, ink } = caption(state, isCornered);
  const row = { x: 0, y: field.height, width: frame.width, height: 1 };
  fill(frame, row, " ", Color.black, Color.black);
  writeCentred(frame, frame.width / 2, row.y, shorten(text, frame.width), ink);
}
