// The cabinet with a game that throws in its tenth tick of play.
import { Command } from "commander";
import { runFullScreen } from "../../src/cli/full-screen.ts";
import { LEFT } from "../../src/engine/buttons.ts";
import { recordTick } from "../../src/engine/replay.ts";
import { GAMES } from "../../src/games/list.ts";
import { openPlay } from "../../src/screens/play/play.ts";
import { newAttempt } from "../../src/store/attempt.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";

const set = builtInSet(GAMES.find(({ about }) => about.id === "invaders"));
const game = {
  ...set.game,
  step(state, buttons) {
    const events = set.game.step(state, buttons);
    if (state.tick === 10) throw new Error("a gremlin");
    return events;
  },
};
const attempt = newAttempt({ ...set, game }, { first: 0, difficulty: "normal" });
// A run in which nothing was pressed is not worth saving.
recordTick(attempt.recording, [LEFT]);
await runFullScreen(new Command(), (cabinet) => openPlay(cabinet, attempt));
