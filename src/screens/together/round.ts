// A room's round at one terminal: the keys of its one or two people, the field, and what opens over it.
import type { About } from "../../engine/game.ts";
import { BOLD, Color, INVERSE, type Look } from "../../graphics/color.ts";
import { seatDigit } from "../../graphics/seats.ts";
import type { Member } from "../../rooms/places.ts";
import type { Room } from "../../rooms/room.ts";
import { isInPlay, type Round } from "../../rooms/round.ts";
import { needsReleases } from "../../terminal/keys/controls.ts";
import type { Key } from "../../terminal/keys/input.ts";
import { keyOf, type SharedBindings, SIDES } from "../../terminal/keys/shared-keys.ts";
import type { Hint } from "../../ui/hints.ts";
import { drawBand } from "../../ui/notices.ts";
import { splitWindowFor } from "../../ui/picture/panes.ts";
import { Playfield } from "../../ui/playfield.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { drawCount } from "../play/countdown.ts";
import { aboutInPlay, type HintsInTurn, hintsInTurn } from "../play/key-hints.ts";
import type { OnExit } from "../play/play.ts";
import { PlayerInput } from "../play/player-input.ts";
import { listen } from "../play/sound.ts";
import { openRoomHelp } from "./help.ts";
import { askToLeave, openSharedPause } from "./pause.ts";
import { openResults } from "./results.ts";
import { sideHints } from "./wording.ts";

/** A picture that takes longer than this to arrive leaves its player blind. */
const BLIND_MS = 1000;
/** Nobody plays a real-time game for this long without a key. */
const IDLE_MS = 20_000;
const STOOD_IN = "A bot is playing for you. Press any key to take over.";
const STOOD_IN_BRIEFLY = "A bot is playing. Any key takes over.";
const PAIR_COMMANDS: Hint[] = [["Esc", "pause"], ["?", "help"]];

function pairHints(about: About, own: readonly number[], keys: SharedBindings, look: Look): Hint[] {
  const [first = [], second = []] = SIDES.map((side) => sideHints(about, side, keys, look));
  const line = (hints: Hint[], seat = 0): Hint => [
    `[${seatDigit(seat)}] ${hints[0]?.[0]}`,
    hints.slice(1).map((hint) => hint.join(" ")).join(", ") || `${hints[0]?.[1]}`,
  ];
  return [line(first, own[0]), line(second, own[1])];
}

/** Returns what brings the screens up to date with the room. */
export function openRound(
  cabinet: Cabinet,
  room: Room,
  round: Round,
  member: Member,
  leave: OnExit,
): () => void {
  const { screens, settings, terminal: { pacer }, context: { clock: { time } } } = cabinet;
  const { match } = round;
  const { run } = match;
  const { about } = run.game;
  const own = room.seatsOf(member);
  const [ownSeat = 0] = own;
  const isPair = own.length > 1;
  const inputs = own.map((_, person) =>
    new PlayerInput(cabinet, run, isPair ? SIDES[person] : undefined)
  );
  const [first] = inputs;
  let over: "pause" | "results" | undefined;
  let [seenAt, restedAt] = [time.now(), time.now()];
  let pair: { look: Look; width: number; hints: HintsInTurn } | undefined;

  const isIdle = (): boolean =>
    !about.isTurnBased && time.now() - Math.max(cabinet.lastKeyAt, restedAt) > IDLE_MS;

  /** With nobody to keep waiting, the match waits for its player as it does for one who is alone. */
  function isAttending(): boolean {
    if (!screens.display.isBehind()) seenAt = time.now();
    if (!room.hasCompany || !isInPlay(run, ownSeat)) restedAt = time.now();
    if (!room.hasCompany) return true;
    // In a game of turns a reader is in no danger, and a bot would solve the room for them.
    const isLooking = screen.isActive || about.isTurnBased;
    return isLooking && !pacer.isStalled() && time.now() - seenAt < BLIND_MS && !isIdle();
  }

  function keysOf(seat: number): Look["keys"] {
    const side = SIDES[own.indexOf(seat)];
    if (side === undefined) return undefined;
    const { sharedKeys } = settings;
    return { fire: keyOf(side, "fire", sharedKeys), special: keyOf(side, "special", sharedKeys) };
  }

  function pause(): void {
    if (!round.askForPause(ownSeat)) cabinet.notify("You have used up your pauses for this game.");
  }

  function press(key: Key): void {
    const isCommand = key.action === "press" && !inputs.some((input) => input.buttonOf(key));
    const command = isCommand ? key.name : "";
    if (command === "p" || command === "escape") pause();
    // Beside W and A it would be hit by accident.
    else if (command === "q" && !isPair) askToLeave(cabinet, room, own, leave);
    else if (command === "?") openRoomHelp(cabinet, room, own);
    else if (inputs.map((input) => input.key(key)).includes(true)) match.hurry();
  }

  function update(): void {
    const wanted = room.phase === "results" ? "results" : round.pause && "pause";
    if (wanted === over) return;
    over = wanted;
    screens.closeAbove(screen);
    if (wanted === "pause") openSharedPause(cabinet, room, round, own, leave);
    else if (wanted === "results") openResults(cabinet, room, round, member, leave);
  }

  const screen: Screen = screens.open({
    smallestWindow: isPair && run.lanes ? splitWindowFor : undefined,
    wantsReleases: needsReleases(about),
    wantsPlaces: !about.isTurnBased || isPair,
    isGame: true,
    mouseReports: () => first?.mouseReports() ?? "none",
    mouse: (mouse) => first?.mouse(mouse) && match.hurry(),
    draw(frame, look): void {
      if (!screen.isActive) return;
      if (!run.lanes || !isPair) first?.drawLesson(frame, look);
      drawCount(frame, round.count);
      if (!round.isStoodIn(ownSeat) || !isIdle()) return;
      const text = STOOD_IN.length <= frame.width ? STOOD_IN : STOOD_IN_BRIEFLY;
      drawBand(frame, frame.height - 1, text, Color.yellow | BOLD | INVERSE);
    },
    hints(look): readonly Hint[] | undefined {
      if (round.count > 0 || (round.isStoodIn(ownSeat) && isIdle())) return undefined;
      if (!isPair) return first?.hints(look);
      const { width } = screens.display.frame;
      if (pair?.look !== look || pair.width !== width) {
        const hints = pairHints(aboutInPlay(run), own, settings.sharedKeys, look);
        pair = { look, width, hints: hintsInTurn(hints, PAIR_COMMANDS, width) };
      }
      return pair.hints(run.tick);
    },
    key(key): boolean {
      press(key);
      return true;
    },
    interrupt: () => !room.hasCompany && pause(),
    uncovered(): void {
      for (const input of inputs) input.reset();
      pair = undefined;
      const isUnderWay = run.ready === 0 && run.outcome === "playing";
      if (isUnderWay && !room.hasCompany && !round.pause) round.resume();
    },
    closing(): void {
      cabinet.match = cabinet.seat = undefined;
      // A window that has taken the seat over may be sitting there already.
      for (const seat of own) if (room.places[seat]?.member === member) round.sit(seat);
    },
  });
  inputs.forEach(({ seat }, person) => round.sit(own[person] ?? 0, { seat, isAttending }));
  cabinet.seat = ownSeat;
  new Playfield(screen, {
    own,
    keysOf: isPair ? keysOf : undefined,
    ticked: listen(cabinet, screen, own),
  }).show(cabinet.match = match);
  return update;
}
