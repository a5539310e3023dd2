// Real clients against the real server: each program, and everything that the server offers them.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { KEY_TYPES } from "../../src/server/login/keys.ts";
import { environment, execute, ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { KEY, modesOf, openTerminal, RESTORED } from "../support/pty.ts";
import { findProgram, LOOPBACK, newKey, startServe, testWith } from "../support/ssh.ts";

const test = testWith("ssh", "ssh-keygen");

/** Each gives the words that run `command` on `server`, with `key` or as a guest. */
const CLIENTS = {
  ssh: { tools: [], args: (server, command, key) => server.sshArgs(command, { key }) },
  dbclient: {
    tools: ["dropbearconvert"],
    args({ port }, command, key) {
      const own = join(scratchFolder(), "key");
      if (key) {
        execFileSync("dropbearconvert", ["openssh", "dropbear", key.path, own], { stdio: "pipe" });
      }
      return ["-y", "-y", "-i", own, "-p", `${port}`, LOOPBACK, command];
    },
  },
  plink: {
    tools: ["puttygen"],
    args({ port, seen }, command, key) {
      const folder = scratchFolder();
      const own = join(folder, "key.ppk");
      if (key) execFileSync("puttygen", [key.path, "-o", own], { env: environment(folder) });
      return [
        ...["-ssh", "-batch", "-noagent", "-no-antispoof", "-l", "test", "-P", `${port}`],
        ...["-hostkey", seen.stdout.match(/SHA256:\S+/)[0], ...key ? ["-i", own] : []],
        ...[LOOPBACK, command],
      ];
    },
  },
};

for (const [program, { tools, args }] of Object.entries(CLIENTS)) {
  const test = testWith(program, "ssh", "ssh-keygen", ...tools);

  test(`${program} plays, with a key and as a guest`, async () => {
    const server = await startServe();
    for (const key of [newKey(), undefined]) {
      const words = ["-t", ...args(server, "play pacmaze", key)];
      // dbclient closes its terminal before it exits, and without a shell to hold that open may be
      // hung up on.
      const player = openTerminal("sh", ["-c", '"$@"; exit', "sh", findProgram(program), ...words]);
      await player.see("SCORE");
      player.type(KEY.left);
      await player.see(/SCORE [1-9]/);
      const listed = await execute(program, args(server, "who --json", key));
      expect(listed.status).toBe(0);
      expect(JSON.parse(listed.stdout)).toMatchObject([{ guest: !key, run: { game: "pacmaze" } }]);
      player.resize(100, 30);
      await player.until(() => player.lines()[29].trim());
      player.type(KEY.ctrlC);
      expect(await player.exited()).toBe(130);
      expect(modesOf(player)).toEqual(RESTORED);
    }
  });

  test(`${program} logs in with every type of key`, async () => {
    const keys = KEY_TYPES.map(newKey);
    const list = writeIn(scratchFolder(), "keys", keys.map(({ line }) => line).join(""));
    const server = await startServe(["--authorized-keys", list]);
    for (const key of keys) {
      expect(await execute(program, args(server, "scores --json", key)), key.line)
        .toMatchObject({ status: 0, stdout: "[]\n" });
    }
  });
}

/** The lists in the server's first packet, and the signatures that it says it can check. */
async function offerOf(server) {
  const { stderr } = await server.run("who", { flags: ["-vv"] });
  const offer = stderr.split("peer server KEXINIT proposal")[1];
  const list = (title) => offer.match(new RegExp(`${title}<?([^\\s>]+)`))[1].split(",");
  return {
    exchanges: list("KEX algorithms: ").filter((name) => !name.startsWith("kex-strict-")),
    hostKeys: list("host key algorithms: "),
    ciphers: list("ciphers ctos: "),
    macs: list("MACs ctos: "),
    signatures: list("server-sig-algs="),
    compressions: list("compression ctos: "),
  };
}

async function expectToWork(server, ...settings) {
  const flags = settings.flatMap((setting) => ["-o", setting]);
  // Long enough to arrive in many slices.
  const result = await server.run(`scores ${" ".repeat(400)} --json`, { flags });
  expect(result, settings.join(" ")).toMatchObject({ status: 0, stdout: "[]\n" });
}

test("every offered key exchange, cipher and MAC works", async () => {
  const server = await startServe();
  const { exchanges, ciphers, macs, compressions } = await offerOf(server);
  for (const name of exchanges) await expectToWork(server, `KexAlgorithms=${name}`);
  for (const name of ciphers) await expectToWork(server, `Ciphers=${name}`);
  // The other ciphers need no MAC.
  const plain = ciphers.find((name) => name.endsWith("-ctr"));
  for (const name of macs) await expectToWork(server, `Ciphers=${plain}`, `MACs=${name}`);
  expect(compressions).toEqual(["none"]);
});

for (const type of KEY_TYPES) {
  test(`every algorithm that is offered for a host key of type ${type} works`, async () => {
    const home = scratchFolder();
    mkdirSync(join(home, ".arcade"));
    copyFileSync(newKey(type).path, join(home, ".arcade/ssh_host_key"));
    const server = await startServe(["--open"], home).catch((error) => error);
    // Whether Deno can sign with an ECDSA key depends on the key.
    if (server instanceof Error && type.startsWith("ecdsa")) {
      return expect(server.message).toContain("cannot sign with this key");
    }
    const { hostKeys } = await offerOf(server);
    for (const name of hostKeys) await expectToWork(server, `HostKeyAlgorithms=${name}`);
  });
}

test("every signature that the server announces logs in", async () => {
  const server = await startServe();
  const { signatures } = await offerOf(server);
  expect(signatures).toContain("rsa-sha2-512");
  for (const name of signatures) {
    const key = newKey(name);
    await server.run("who", { key, flags: ["-o", `PubkeyAcceptedAlgorithms=${name}`] });
    await server.until(() => server.seen.stderr.includes(` ${key.fingerprint} `));
  }
});

test("a client that exchanges keys again and again plays on", async () => {
  const server = await startServe();
  const player = server.open("play pacmaze", { flags: ["-o", "RekeyLimit=1K"] });
  await player.see("SCORE");
  player.type(KEY.left);
  await player.see(/SCORE [1-9]/);
});

test("the manual's options against the post-quantum warning suit this client", async () => {
  const manual = readFileSync(join(ROOT, "docs/ssh.md"), "utf8");
  const flags = manual.match(/^ssh (-o IgnoreUnknown\S+ -o \S+)/m)[1].split(" ");
  const server = await startServe();
  expect(await server.run("scores --json", { flags: [...flags, "-o", "LogLevel=INFO"] }))
    .toMatchObject({ status: 0, stderr: expect.not.stringContaining("quantum") });
});
