// For a player that takes only a file. Each cue is written once, and a long-lived shell starts the
// player for it, so that the arcade itself starts no process in play. The system does the mixing.
import { Buffer } from "node:buffer";
import { rmSync, writeFile } from "node:fs";
import { join } from "node:path";
import { quietly } from "../store/files.ts";
import type { Time } from "../terminal/time.ts";
import { Mixer, MOST_CUES } from "./mixer.ts";
import type { Outlet } from "./outlet.ts";
import { SAMPLE_RATE, SAMPLES_A_MS, type SoundCue } from "./synth.ts";
import type { Tethered } from "./tether.ts";

/** Says 0 once the folder is there, and then the exit status for each file that it is told of. */
export const FILES_SCRIPT = `/bin/mkdir -p "$SOUNDS" && echo 0 && while read -r name; do
  { "$1" "$SOUNDS/$name" </dev/null >/dev/null; echo $?; } &
done`;

/** So much is synthesized between two turns of the loop. */
const SLICE_SAMPLES = 30 * SAMPLES_A_MS;
/** Longer than any cue. */
const STUCK_MS = 4000;

function wavFile(samples: Uint8Array): Uint8Array {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  const numbers = { 4: 36 + samples.length, 16: 16, 24: SAMPLE_RATE, 28: 2 * SAMPLE_RATE };
  for (const [at, value] of Object.entries(numbers)) header.writeUInt32LE(value, Number(at));
  // Plain samples in one channel, of two bytes and 16 bits.
  header.set([1, 0, 1, 0], 20);
  header.set([2, 0, 16, 0], 32);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

export function openFiles(
  { input, output, end }: Tethered,
  folder: string,
  time: Time,
  onFailure: () => void,
): Outlet {
  const files = new Map<SoundCue, Promise<string>>();
  let playing = 0;
  let answeredAt = time.now();
  let isClosed = false;
  const fail = (): void => void (isClosed || onFailure());
  const hasFolder = new Promise((resolve) => output.once("data", resolve));
  output.on("data", (data) => {
    const statuses = String(data).split("\n").filter(Boolean);
    playing = Math.max(0, playing - statuses.length);
    answeredAt = time.now();
    if (statuses.some(Number)) fail();
  });

  async function record(cue: SoundCue, name: string): Promise<string> {
    const mixer = new Mixer();
    const slices: Uint8Array[] = [];
    mixer.add(cue);
    await hasFolder;
    while (!mixer.isSilent && !isClosed) {
      await new Promise<void>((resolve) => time.after(0, resolve));
      slices.push(mixer.take(SLICE_SAMPLES));
    }
    return new Promise((resolve, reject) => {
      if (isClosed) return;
      const done = (error: unknown): void => error ? reject(error) : resolve(name);
      writeFile(join(folder, name), wavFile(Buffer.concat(slices)), done);
    });
  }

  function start(name: string): void {
    if (isClosed) return;
    if (playing === 0) answeredAt = time.now();
    if (time.now() - answeredAt > STUCK_MS) return fail();
    if (playing >= MOST_CUES) return;
    playing++;
    input.write(`${name}\n`);
  }

  return {
    play(cue): void {
      const file = files.get(cue) ?? record(cue, `${files.size}.wav`);
      files.set(cue, file);
      file.then(start, fail);
    },
    close(): void {
      isClosed = true;
      end();
      quietly(() => rmSync(folder, { recursive: true, force: true, maxRetries: 2 }));
    },
  };
}
