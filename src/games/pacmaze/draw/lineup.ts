// Between the turns of a versus: who eats next, who the viewer is, and the points so far.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { fill, write, writeCentred } from "../../../graphics/frame.ts";
import { seatColor, seatDigit } from "../../../graphics/seats.ts";
import type { Scene } from "./scene.ts";

const WIDTH = 40;

function roleLine({ state, own }: Scene, seat: number): string {
  const isEater = seat === state.versus?.turn;
  const isOwn = own.includes(seat);
  const who = isOwn && own.length === 1 ? "YOU" : `Player ${seatDigit(seat)}`;
  const role = isEater ? "EATER" : "ghost";
  return ` ${isOwn ? ">" : " "} ${who.padEnd(9)} ${role}`;
}

function advice({ state, own }: Scene): string {
  const eater = state.eaters[0].seat;
  if (own.length !== 1) return `Player ${seatDigit(eater)} eats next`;
  return own[0] === eater ? "You eat next. Run!" : `You are a ghost. Catch ${seatDigit(eater)}!`;
}

export function drawLineup(scene: Scene): void {
  const { state: { seats, versus }, frame, look, own } = scene;
  if (!versus) return;
  const height = seats.length + 4;
  const [x, y] = [(frame.width - WIDTH) >> 1, (frame.height - height) >> 1];
  // Without colour, its frame would be lost among the walls.
  const margin = { x: x - 2, y: y - 1, width: WIDTH + 4, height: height + 2 };
  fill(frame, margin, " ", Color.black, Color.black);
  const [top, side, bottom] = look.unicode ? ["╭─╮", "│ │", "╰─╯"] : ["+-+", "| |", "+-+"];
  for (let row = 0; row < height; row++) {
    const parts = row === 0 ? top : row === height - 1 ? bottom : side;
    const line = parts.charAt(0) + parts.charAt(1).repeat(WIDTH - 2) + parts.charAt(2);
    write(frame, x, y + row, line, Color.white, Color.black);
  }
  const centre = x + WIDTH / 2;
  writeCentred(
    frame,
    centre,
    y,
    ` TURN ${versus.turn + 1} OF ${seats.length} `,
    Color.white | BOLD,
  );
  writeCentred(frame, centre, y + 1, advice(scene), Color.white | BOLD);
  seats.forEach(({ score }, seat) => {
    const [row, color] = [y + 3 + seat, seatColor(seat)];
    write(frame, x + 3, row, ` ${seatDigit(seat)} `, color | INVERSE);
    const line = roleLine(scene, seat) + String(score).padStart(12);
    write(frame, x + 6, row, line, own.includes(seat) ? color | BOLD : color);
  });
}
