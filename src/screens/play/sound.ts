// What a player hears: cues where they have a speaker that works, and else the terminal's bell.
import type { Run } from "../../engine/field.ts";
import type { GameEvent } from "../../engine/game.ts";
import { SAMPLE } from "../../sound/cues/common.ts";
import { concerns, Listener } from "../../sound/listener.ts";
import type { Speaker } from "../../sound/speaker.ts";
import { type Sound, soundOf, soundSettings } from "../../store/settings.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";

type Ticked = (run: Run, events: readonly GameEvent[]) => void;

const RINGING_EVENTS = ["death", "extra-life", "alert"];

function speakerOf({ settings, context }: Cabinet): Speaker | undefined {
  return settings.sound === "on" ? context.speaker : undefined;
}

/** Calls the player's attention, if they have asked for any sound. */
export function ring({ settings, terminal }: Cabinet): void {
  if (soundOf(settings) !== "off") terminal.ring();
}

/** A race has a field for each seat, and more than one at a time would be a din. */
function watchedSeats({ lanes, setup }: Run): number[] {
  return Array.from({ length: lanes ? 1 : setup.seats }, (_, seat) => seat);
}

/** For as long as the screen is open and sound is on. The settings may have been open above it. */
function holdSpeaker(cabinet: Cabinet, screen: Screen<never>): void {
  let release: (() => void) | undefined;
  const follow = (): void => {
    const earlier = release;
    release = speakerOf(cabinet)?.hold();
    earlier?.();
  };
  follow();
  screen.element.on("active", () => screen.isActive && follow());
  screen.element.on("destroy", () => release?.());
}

/**
 * Makes the run on a screen heard, for the seats in `own`. Without any it is a show, which rings no
 * bell. Returns what to call after each tick.
 */
export function listen(cabinet: Cabinet, screen: Screen<never>, own?: readonly number[]): Ticked {
  const listener = new Listener();
  const rings = (event: GameEvent): boolean =>
    RINGING_EVENTS.includes(event.kind) && concerns(event, own ?? []);
  holdSpeaker(cabinet, screen);
  return (run, events) => {
    const speaker = speakerOf(cabinet);
    if (speaker?.isWorking) {
      for (const cue of listener.cues(run, events, own ?? watchedSeats(run))) speaker.play(cue);
    } else if (own && events.some(rings)) ring(cabinet);
  };
}

/** Saves the choice, and lets the player hear what it gives them. */
export function chooseSound(cabinet: Cabinet, sound: Sound): void {
  cabinet.changeSettings(soundSettings(sound));
  const speaker = speakerOf(cabinet);
  if (speaker) speaker.tryOut(SAMPLE);
  else {
    cabinet.context.speaker?.stop();
    if (sound === "on") cabinet.notify("Over SSH, sound is the terminal's bell.");
  }
  if (!speaker?.isWorking) ring(cabinet);
}
