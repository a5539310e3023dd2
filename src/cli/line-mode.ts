// Line mode: Escape without the full screen, a typed line for each move.
import { type Buttons, FIRE, NONE } from "../engine/buttons.ts";
import { budgetLeft, type Run, shownStage } from "../engine/field.ts";
import type { GameEvent } from "../engine/game.ts";
import { scoreOf } from "../engine/run.ts";
import { isRush } from "../engine/setup.ts";
import {
  BAD_MOVE,
  instructions,
  keyLines,
  readMove,
  roomLines,
} from "../games/escape/draw/lines.ts";
import type { State } from "../games/escape/state.ts";
import { plural, printable } from "../graphics/text.ts";
import { builtin } from "../store/installation.ts";
import { latinKey } from "../terminal/keys/layouts.ts";

interface Streams {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
  unicode: boolean;
}

type Step = (buttons: Buttons) => GameEvent[];

function byPosition(line: string): string {
  return latinKey(line.trim().toLowerCase()) ?? line;
}

/** A level's own words, as far as it has any. */
function asText(lines: readonly (string | undefined)[], unicode: boolean): string[] {
  return lines.flatMap((line) => line ? [printable(line)] : [])
    .map((line) => unicode ? line : line.replace(/[^ -~]/gu, "?"));
}

/** What the script says before the first move. The full screen says it once its banner is down. */
function firstWords(run: Run, step: Step): (string | undefined)[] {
  if (!shownStage(run).level.script?.some(({ at }) => at === 0)) return [];
  while (run.ready > 0) step(NONE);
  return step(NONE).map(({ text }) => text);
}

/** What a rush or a daily asks for. */
function rushLines({ game, setup }: Run): string[] {
  const twist = game.rush.twists.find(({ id }) => id === setup.twist);
  if (!isRush(setup)) return [];
  return [...game.rush.instructions, ...twist ? [`${twist.name}: ${twist.note}`] : []];
}

function turnsLeft(run: Run): string[] {
  return isRush(run.setup) ? [`${plural(budgetLeft(run), "turn")} left.`] : [];
}

function opening(run: Run, step: Step, unicode: boolean): string[] {
  const { number, level } = shownStage(run);
  const state = run.state as State;
  const heading = [
    `Room ${number}${isRush(run.setup) ? "" : ` of ${run.setup.levels.length}`}: ${level.name}`,
    level.settings.intro,
    level.settings.hint,
  ];
  return [
    "",
    ...asText(heading, unicode),
    ...keyLines(state, unicode),
    "",
    ...roomLines(state, unicode),
    ...asText(firstWords(run, step), unicode),
  ];
}

/** Plays one move, and then the ticks in which the full screen would animate it. */
function playMove(run: Run, step: Step, button: Buttons, unicode: boolean): string[] {
  const state = run.state as State;
  const news = asText(step(button).map(({ text }) => text), unicode);
  const caught = state.isRush && state.position.fate === "caught" && roomLines(state, unicode);
  // The full screen would offer to take the catch back.
  const after = state.position.fate === "caught" && !state.ending ? step(FIRE) : [];
  while (run.outcome === "playing" && !run.game.status(run.state).waiting) step(NONE);
  const isOn = run.outcome === "playing";
  const next = run.state !== state && isOn ? opening(run, step, unicode) : [];
  if (caught) {
    const again = [...roomLines(state, unicode), ...asText(after.map(({ text }) => text), unicode)];
    return ["", ...caught, ...news, ...isOn ? ["", ...again] : []];
  }
  return ["", ...roomLines(state, unicode), ...news, ...next];
}

function ending(run: Run, unicode: boolean): string[] {
  const verdict = { won: "YOU WIN", lost: "GAME OVER", playing: "You leave the game." };
  const words = run.outcome === "won" ? shownStage(run).level.settings.ending : undefined;
  return [...asText([words], unicode), "", verdict[run.outcome], `SCORE ${scoreOf(run)}`];
}

/**
 * Plays a run of Escape until it is over, the player types q, or the input ends.
 * `step` plays one tick of `run`.
 */
export async function playLines(run: Run, io: Streams, step: Step): Promise<void> {
  const { input, output, unicode } = io;
  // Waiting for each write keeps a long script from piling up behind a slow reader.
  const say = (lines: readonly string[]): Promise<boolean> =>
    new Promise((resolve) => output.write(`${lines.join("\n")}\n`, (error) => resolve(!error)));
  const reader = builtin("node:readline").createInterface({
    input,
    terminal: false,
    crlfDelay: Infinity,
  });
  // Taken before the first wait, since lines that arrive earlier would be dropped.
  const typed = reader[Symbol.asyncIterator]();
  try {
    let reply = [
      ...instructions(run.state as State),
      ...rushLines(run),
      ...opening(run, step, unicode),
    ];
    while (run.outcome === "playing") {
      if (!await say([...reply, ...turnsLeft(run), "Your move (w, a, s, d or q):"])) return;
      const line = await typed.next();
      const move = line.done ? "quit" : readMove(byPosition(line.value), run.state as State);
      reply = [];
      if (move === "quit") break;
      reply = move === undefined ? [BAD_MOVE] : playMove(run, step, move, unicode);
    }
    await say([...reply, ...ending(run, unicode)]);
  } finally {
    reader.close();
    await typed.return?.();
  }
}
