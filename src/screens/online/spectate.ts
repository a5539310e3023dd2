// Someone else's run, drawn afresh in the spectator's own window, look and pace.
import { isContest } from "../../engine/setup.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { printable } from "../../graphics/text.ts";
import { keyLabels } from "../../ui/hints.ts";
import { span } from "../../ui/line.ts";
import { cycled, sideways } from "../../ui/navigation.ts";
import { closingWords, drawCaption } from "../../ui/picture/banner.ts";
import { Playfield } from "../../ui/playfield.ts";
import type { Cabinet } from "../cabinet.ts";
import type { Visitor } from "../context.ts";
import { KIND_NAMES } from "../together/wording.ts";

/** How often a spectator looks whether the player has started another run, or left. */
const GLANCE_MS = 100;
const OUTCOME_WORDS = { won: "WON", lost: "GAME OVER", playing: "" };

export function visitorName(visitor: Visitor): string {
  return printable(visitor.name() || (visitor.isGuest ? "Guest" : "Player"));
}

export function visitorLabel(visitor: Visitor): string {
  return `${visitorName(visitor)} #${visitor.number}`;
}

/** Such as ", seat 2 of 4 (race)", or "" for one who plays alone. */
function seatNote(visitor: Visitor): string {
  const [seat, setup] = [visitor.seat(), visitor.match()?.run.setup];
  if (seat === undefined || !setup?.together) return "";
  return `, seat ${seat + 1} of ${setup.seats} (${KIND_NAMES[setup.together]})`;
}

/** Follows `first` from run to run. Left and Right go to the others. */
export function openSpectating(cabinet: Cabinet, first: Visitor, others: () => Visitor[]): void {
  let visitor = first;
  let shownCaption = "";

  function caption(): string {
    const { match } = playfield;
    if (match && isContest(match.run.setup) && match.run.outcome !== "playing") {
      return closingWords(match.run, match.names);
    }
    if (match) return OUTCOME_WORDS[match.run.outcome] || (match.isPaused ? "PAUSED" : "");
    const isHere = others().includes(visitor);
    return `${visitorLabel(visitor)} ${isHere ? "is not playing just now" : "has left"}`;
  }

  function glance(): void {
    if (playfield.match !== visitor.match()) playfield.show(visitor.match());
    if (caption() !== shownCaption) cabinet.screens.display.playfieldChanged(true);
  }

  function switchPlayer(step: number): void {
    visitor.spectators--;
    visitor = cycled(others().filter((each) => each.match()), visitor, step);
    visitor.spectators++;
    glance();
  }

  const screen = cabinet.screens.open({
    draw: (frame) =>
      drawCaption(frame, shownCaption = caption(), playfield.match ? 1 : frame.height >> 1),
    hints: (look) => [
      ["Watching", visitorLabel(visitor) + seatNote(visitor)],
      [keyLabels(["left", "right"], look), "other players"],
      ["q", "back"],
    ],
    keys: sideways(switchPlayer),
    closing: () => visitor.spectators--,
  });
  const playfield: Playfield = new Playfield(screen, {
    isSpectator: true,
    watched: () => playfield.match === visitor.match() ? visitor.seat() : undefined,
    beside: () => [span(visitorLabel(visitor), Color.cyan | BOLD)],
  });
  visitor.spectators++;
  screen.every(GLANCE_MS, glance);
  glance();
}
