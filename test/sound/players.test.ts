// The real launcher in a pseudo-terminal, with stand-ins for the players.
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { expect, test } from "vitest";
import {
  arcade,
  eventually,
  execute,
  LAUNCHER,
  scratchFolder,
  writeIn,
} from "../support/command.ts";
import { LEVELS, playLevel } from "../support/levels.ts";
import { KEY, openTerminal } from "../support/pty.ts";
import { pitchOf, samplesOf, soundsIn } from "./support.ts";

const CAPTURES = 'echo CHATTER; echo CHATTER >&2; exec cat >>"$HOME/samples"';
const STUCK = "trap '' TERM HUP PIPE; exec sleep 600";

/** Each notes its process and arguments as it starts. Those without a script exit at once. */
function withPlayers(scripts, env = {}) {
  const home = scratchFolder();
  for (const name of ["pw-play", "paplay", "aplay", "afplay"]) {
    const script = `#!/bin/sh\necho "$$ ${name} $*" >>"$HOME/starts"\n${
      scripts[name] ?? "exit 1"
    }\n`;
    chmodSync(writeIn(home, `bin/${name}`, script), 0o755);
  }
  const read = (name) =>
    existsSync(join(home, name)) ? readFileSync(join(home, name)) : new Uint8Array();
  const starts = () =>
    `${read("starts")}`.split("\n").filter(Boolean).map((line) => line.split(" "));
  const isAlive = async ([pid]) =>
    /^[^Z]/.test((await execute("ps", ["-o", "stat=", "-p", pid], { home })).stdout.trim());
  return {
    options: { home, env: { PATH: `${join(home, "bin")}:${process.env.PATH}`, ...env } },
    read,
    starts,
    allEnded: () =>
      eventually(async () => !(await Promise.all(starts().map(isAlive))).includes(true)),
  };
}

test("the march reaches the first player that works, which is gone after Ctrl-C", async () => {
  const { options, read, starts, allEnded } = withPlayers({ paplay: CAPTURES });
  const terminal = await playLevel("range", { ...options, args: ["--sound"] });
  const pitches = () => soundsIn(samplesOf(read("samples"))).map(pitchOf).join(" ");
  // E3, B2, D3 and A#2.
  await eventually(() => pitches().includes("165 123 147 117"), pitches);
  expect(starts().map(([, name, first]) => `${name} ${first}`))
    .toEqual(["pw-play --raw", "pw-play --format=s16", "paplay --raw"]);
  terminal.type(KEY.ctrlC);
  expect(await terminal.exited()).toBe(130);
  expect(terminal.output()).not.toContain("CHATTER");
  await allEnded();
});

test.each([
  ["sound is off", [], {}, false],
  ["the shell came by SSH", ["--sound"], { SSH_CONNECTION: "192.0.2.1 50000 192.0.2.2 22" }, true],
])("no player is started when %s", async (_, args, env, rings) => {
  const { options, starts } = withPlayers({ "pw-play": CAPTURES }, env);
  const terminal = await playLevel("doomed", { ...options, args });
  await terminal.see("GAME OVER");
  expect(starts()).toEqual([]);
  expect(terminal.output().includes("\x07")).toBe(rings);
});

test("when every player dies, play goes on and says why it has only the bell", async () => {
  const { options } = withPlayers({});
  const terminal = await playLevel("doomed", { ...options, args: ["--sound"] });
  await terminal.see("Sound is the bell: pw-play, paplay, aplay, afplay did not play.");
  await terminal.see("GAME OVER");
});

test("a stuck player stops no play, ends at Ctrl-Z, and another starts at fg", async () => {
  const { options, starts, allEnded } = withPlayers({ "pw-play": STUCK });
  const file = writeIn(options.home, "door.txt", LEVELS.door);
  const terminal = openTerminal("bash", ["--norc", "-i"], options);
  terminal.type(`'${LAUNCHER}' play '${file}' --sound\r`);
  await terminal.see("SCORE");
  await eventually(() => starts().length === 1);
  terminal.type(KEY.ctrlZ);
  await terminal.see("Stopped");
  await allEnded();
  terminal.type("fg\r");
  await terminal.see("SCORE");
  terminal.type(KEY.right);
  await terminal.see("YOU WIN");
  await eventually(() => starts().length === 2);
  terminal.hangUp();
  await allEnded();
});

test("afplay gets WAV files, and neither it nor they outlive a killed arcade", async () => {
  const afplay = `cp "$1" "$HOME/$$" && mv "$HOME/$$" "$HOME/cue.wav"; ${STUCK}`;
  const { options, read, allEnded } = withPlayers({ afplay });
  const terminal = await playLevel("door", { ...options, args: ["--sound"] });
  const folders = () =>
    readdirSync(join(options.home, ".arcade")).filter((name) => /^sound/.test(name));
  await eventually(() => {
    terminal.type(KEY.left);
    return read("cue.wav").length > 0;
  });
  const file = read("cue.wav");
  expect(file.toString("latin1", 0, 16)).toMatch(/^RIFF....WAVEfmt $/s);
  expect([24, 40].map((at) => file.readUInt32LE(at))).toEqual([48_000, file.length - 44]);
  expect(soundsIn(samplesOf(file.subarray(44)))).toHaveLength(1);
  expect(folders()).toHaveLength(1);
  terminal.signal("SIGKILL");
  await allEnded();
  expect(folders()).toEqual([]);
});

test("the doctor names the players that it finds, and starts none", async () => {
  const { options, starts } = withPlayers({});
  expect((await arcade(["doctor"], options)).stdout)
    .toMatch(/Sound +off \(found pw-play, paplay, aplay, afplay\)/);
  expect(starts()).toEqual([]);
});
