// The autopilot at play: in the menu's preview, and on the whole screen.
import type { Task } from "../../background/slices.ts";
import { autopilot } from "../../engine/bots.ts";
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { Dealer } from "../../match/dealer.ts";
import { Match } from "../../match/match.ts";
import { botSeat } from "../../match/seats.ts";
import type { RunChoices } from "../../store/attempt.ts";
import type { LevelSet } from "../../store/levels/level-files.ts";
import type { Hint } from "../../ui/hints.ts";
import { span } from "../../ui/line.ts";
import { Playfield } from "../../ui/playfield.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import type { OnExit } from "./play.ts";
import { listen } from "./sound.ts";

const TICKS_A_TURN = 45 * TICKS_PER_SECOND;
const LINGER_MS = 2000;
const HINTS: Hint[] = [["Enter", "main menu"], ["n", "next"], ["q", "quit"]];

/** Shows the autopilot on a playfield. A run that takes long to deal shows when it is ready. */
export class DemoPlayer {
  /** The one on show, or the one that is being dealt. */
  set: LevelSet | undefined;
  private dealing: Task | undefined;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly playfield: Playfield,
    private readonly onShown?: () => void,
  ) {}

  play(set: LevelSet, choices: RunChoices): void {
    const { context: { background, clock }, screens } = this.cabinet;
    const dealer = new Dealer(background, set);
    this.stop();
    this.set = set;
    this.playfield.match?.pause(this, true);
    this.dealing = dealer.startRecording(choices, (take) =>
      screens.guarded(() => {
        const { run } = take();
        const seats = Array.from({ length: run.setup.seats }, () => botSeat(autopilot));
        this.playfield.show(new Match(clock, run, seats, { dealer }));
        this.onShown?.();
      }));
  }

  stop(): void {
    this.dealing?.cancel();
  }
}

/** Plays each of `shows` in turn, for ever. */
export function openDemo(
  cabinet: Cabinet,
  shows: readonly { set: LevelSet; choices: RunChoices }[],
  onExit: OnExit,
): void {
  let turn = 0;
  let cancelLinger: (() => void) | undefined;

  function next(): void {
    const show = shows[turn++ % shows.length];
    cancelLinger?.();
    if (show) demo.play(show.set, show.choices);
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    mouseReports: () => "none",
    hints: () => HINTS,
    keys: { n: next, enter: () => screen.close("menu") },
    closing: () => demo.stop(),
  }, onExit);
  const hear = listen(cabinet, screen);
  const playfield = new Playfield(screen, {
    beside: () => [span("DEMO", Color.cyan | BOLD)],
    ticked(run, events): void {
      const { tick, outcome } = run;
      hear(run, events);
      if (shows.length > 1 && tick > TICKS_A_TURN) next();
      else if (outcome !== "playing") cancelLinger = screen.after(LINGER_MS, next);
    },
  });
  const demo: DemoPlayer = new DemoPlayer(cabinet, playfield);
  next();
}
