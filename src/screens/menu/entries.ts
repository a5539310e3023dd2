// What the main menu offers.
import { DIFFICULTIES } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import { builtInSet } from "../../store/levels/level-files.ts";
import { builtInTable } from "../../store/tables.ts";
import { cycled, picker } from "../../ui/navigation.ts";
import type { Cabinet, Start } from "../cabinet.ts";
import { openLobby } from "../online/lobby.ts";
import { openSettings } from "../settings.ts";
import { openTogether } from "../together/rooms.ts";
import { competitionEntry } from "./competitions.ts";
import { openCustomLevels } from "./custom-levels.ts";
import { dailyEntry } from "./dailies.ts";
import { type Entry, GAP } from "./entry.ts";
import { openHighScores } from "./high-scores.ts";
import { openInstructions } from "./instructions.ts";
import { openRushes } from "./rushes.ts";
import { continueEntry } from "./saved-runs.ts";

export function changeDifficulty(cabinet: Cabinet, step: number): void {
  cabinet.remember({ difficulty: cycled(DIFFICULTIES, cabinet.settings.difficulty, step) });
}

export function menuEntries(cabinet: Cabinet): Entry[] {
  const { settings, context: { board, others } } = cabinet;
  const unfinished = continueEntry(cabinet);
  const competition = competitionEntry(cabinet);
  const games = GAMES.map((game): Entry => ({
    label: game.about.title,
    note: game.about.tagline,
    game,
    value: () => `${board.scoresIn(builtInTable(game, settings.difficulty))[0]?.score ?? "-"}`,
    pick: () => openInstructions(cabinet, builtInSet(game)),
  }));
  const opening = (label: string, note: string, open: Start): Entry => (
    { label, note, pick: () => open(cabinet) }
  );
  return [
    ...unfinished ? [unfinished, GAP] : [],
    ...games,
    GAP,
    ...competition ? [competition] : [],
    dailyEntry(cabinet),
    opening("Rush", "A score attack, three minutes", openRushes),
    opening("Play together", "Co-op, races and versus", openTogether),
    GAP,
    {
      label: "Difficulty",
      note: "Each has its own scores",
      value: (look) => picker(settings.difficulty, look.unicode),
      pick: () => changeDifficulty(cabinet, 1),
    },
    opening("High scores", "Top tens and their replays", openHighScores),
    opening("Custom levels", "From the levels folder", openCustomLevels),
    ...others ? [opening("Who is playing", "Watch the others, live", openLobby)] : [],
    opening("Settings", "Look, colours and keys", openSettings),
    { label: "Quit", pick: () => cabinet.quit() },
  ];
}
