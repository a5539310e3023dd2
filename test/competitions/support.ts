import { onTestFinished, vi } from "vitest";
import { wallClock } from "../../src/store/calendar.ts";

export const TERMS = {
  seed: 7,
  difficulty: "hard",
  opens: "2031-05-16",
  closes: "2031-05-18",
  tries: 2,
};
const ROOM = "---\n#####\n#P..E\n#####\n";

/** Two rooms of three steps. A term that is given as undefined is left out. */
export function cupText(changes = {}, secondRoom = "") {
  const terms = Object.entries({ ...TERMS, ...changes }).filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${value}\n`).join("");
  return `game: escape\ncampaign: May Cup\n${terms}${ROOM}\ngame: escape\n${secondRoom}${ROOM}`;
}

export function setClock(moment) {
  const clock = vi.spyOn(wallClock, "now").mockReturnValue(Date.parse(moment));
  onTestFinished(() => clock.mockRestore());
}
