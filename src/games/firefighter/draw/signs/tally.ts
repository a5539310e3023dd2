// The bonuses of a stage that is won, line by line.
import { BOLD, Color } from "../../../../graphics/color.ts";
import { type Frame, write, writeCentred } from "../../../../graphics/frame.ts";
import { linesShown } from "../../rules/tally.ts";
import { midLane } from "../../rules/world.ts";
import type { State } from "../../state.ts";
import { rowUnderLanes, type Scene } from "../scene.ts";

const TALLY_WIDTH = 42;

export function drawTally(frame: Frame, state: State, scene: Scene): void {
  const width = Math.min(scene.width, TALLY_WIDTH);
  const height = state.tally.length + 4;
  const x = Math.floor((scene.width - width) / 2);
  const y = Math.max(
    Math.min(rowUnderLanes(scene, state.seats), scene.height - height),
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
