// This machine's sound, through the first of its players that works.
import { join } from "node:path";
import { newId } from "../store/files.ts";
import type { Environment } from "../terminal/environment.ts";
import type { Time } from "../terminal/time.ts";
import { FILES_SCRIPT, openFiles } from "./files.ts";
import type { Outlet } from "./outlet.ts";
import { findPlayers, type FoundPlayer, namesOf, noPlayerFound } from "./players.ts";
import { openStream, STREAM_SCRIPT } from "./stream.ts";
import type { SoundCue } from "./synth.ts";
import { tether } from "./tether.ts";

/** Time for the last cue to ring out, or for the next run to begin. */
const LINGER_MS = 2500;

/** It does nothing until it is first held. */
export class Speaker {
  /** Those on this machine, and how many of them have failed. */
  private players: readonly FoundPlayer[] | undefined;
  private failures = 0;
  private outlet: Outlet | undefined;
  private holders = 0;
  private cancelLinger: (() => void) | undefined;
  /** What a player that fails as it starts has swallowed, for the next to play. */
  private opening: SoundCue | undefined;

  /** `folder` is where files may be written. `onMute` is told why once no player is left. */
  constructor(
    private readonly env: Environment,
    private readonly folder: string,
    private readonly time: Time,
    private readonly onMute: (reason: string) => void,
  ) {}

  get isWorking(): boolean {
    return !!this.outlet;
  }

  /**
   * Has a player ready until the returned function is called. Starting one holds the loop up, so
   * this comes before the first frame of a run.
   */
  hold(): () => void {
    this.holders++;
    this.cancelLinger?.();
    this.resume();
    return () => {
      if (--this.holders > 0 || !this.outlet) return;
      this.cancelLinger = this.time.after(LINGER_MS, () => this.stop());
    };
  }

  play(cue: SoundCue): void {
    this.outlet?.play(cue);
  }

  /** Plays a cue through the first player that works, having looked for players afresh. */
  tryOut(cue: SoundCue): void {
    if (!this.outlet) this.players = undefined;
    const release = this.hold();
    this.play(this.opening = cue);
    release();
  }

  /** Ends the player at once, in mid-cue if need be. */
  stop(): void {
    this.cancelLinger?.();
    this.closeOutlet();
    this.opening = undefined;
  }

  /** Undoes `stop`, if anyone is still holding it. */
  resume(): void {
    if (this.outlet || this.holders === 0) return;
    if (!this.players) [this.players, this.failures] = [findPlayers(this.env), 0];
    else if (this.failures === this.players.length) return;
    this.startPlayer(this.players);
  }

  private closeOutlet(): void {
    this.outlet?.close();
    this.outlet = undefined;
  }

  private startPlayer(players: readonly FoundPlayer[]): void {
    const player = players[this.failures];
    if (!player) {
      const tried = namesOf(players).join(", ");
      return this.onMute(tried ? `${tried} did not play` : noPlayerFound());
    }
    const giveWay = (): void => {
      this.closeOutlet();
      this.failures++;
      this.startPlayer(players);
    };
    try {
      this.outlet = this.outletTo(player, giveWay);
    } catch {
      return giveWay();
    }
    if (this.opening && this.holders === 0) this.play(this.opening);
  }

  private outletTo({ path, flags }: FoundPlayer, onFailure: () => void): Outlet {
    if (flags) {
      const player = tether(STREAM_SCRIPT, [path, ...flags.split(" ")], onFailure);
      return openStream(player, this.time, onFailure);
    }
    const scratch = join(this.folder, `sound-${newId()}`);
    return openFiles(
      tether(FILES_SCRIPT, [path], onFailure, scratch),
      scratch,
      this.time,
      onFailure,
    );
  }
}
