// What a terminal sends for the mouse. A place is a column and a row, from 0.
const report = (code, [x, y], final = "M") => `\x1b[<${code};${x + 1};${y + 1}${final}`;

export const BUTTON = { left: 0, middle: 1, right: 2 };
export const WHEEL = { up: 64, down: 65, right: 67, shiftDown: 69 };

export const press = (place, button = BUTTON.left) => report(button, place);
export const release = (place, button = BUTTON.left) => report(button, place, "m");
export const click = (place, button) => press(place, button) + release(place, button);
export const hover = (place) => report(35, place);
export const wheel = (way, place = [10, 10]) => report(way, place);

/** Presses at the first place, and lets go at the last. */
export function drag([first, ...rest], button = BUTTON.left) {
  const moves = rest.map((place) => report(32 + button, place)).join("");
  return press(first, button) + moves + release(rest.at(-1), button);
}

/** Where `label` first is on `screen`, or `offset` columns on from there. */
export function placeOf(screen, label, offset = 0) {
  const lines = screen.split("\n");
  const y = lines.findIndex((line) => line.includes(label));
  if (y < 0) throw new Error(`no "${label}" on\n${screen}`);
  return [lines[y].indexOf(label) + offset, y];
}
