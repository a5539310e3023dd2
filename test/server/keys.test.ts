import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import ssh2 from "ssh2";
import { expect, test } from "vitest";
import { openAuthorizedKeys } from "../../src/server/login/authorized-keys.ts";
import { loadHostKey } from "../../src/server/login/host-key.ts";
import { fingerprint, parseKey } from "../../src/server/login/keys.ts";
import { judge } from "../../src/server/login/login.ts";
import { findHome } from "../../src/store/home.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { privateKey } from "../support/ssh-client.ts";

function keyPair(text = privateKey()) {
  const key = parseKey(text);
  const data = key.getPublicSSH();
  return { key, data, line: `${key.type} ${data.toString("base64")}`, name: fingerprint(data) };
}

test("a generated host key that does not parse is generated again before it is saved", () => {
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  const good = privateKey();
  const keys = [good.replace(/\n.{8}/, "\n"), good];
  expect(loadHostKey(home, () => keys.shift()).text).toBe(good);
  expect(readFileSync(join(home.folder, "ssh_host_key"), "utf8")).toBe(good);
});

test("a damaged host key is reported and left alone", () => {
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  for (const text of ["", "rubbish", keyPair().line]) {
    const path = writeIn(home.folder, "ssh_host_key", text);
    expect(() => loadHostKey(home)).toThrow(/ssh_host_key: this is no private key/);
    expect(readFileSync(path, "utf8")).toBe(text);
  }
});

test("only plain key lines admit, and every other line gets a warning", () => {
  const [plain, other] = [keyPair(), keyPair()];
  const path = writeIn(
    scratchFolder(),
    "keys",
    [
      "\ufeff# friends",
      `  ${plain.line.replace(" ", "\t")} with a comment`,
      "",
      `restrict ${other.line}`,
      `command="echo a b",no-pty ${other.line}`,
      `cert-authority ${other.line}`,
      other.line.slice(0, -12),
      "sk-ssh-ed25519@openssh.com AAAA",
      "hello",
      `#${other.line}`,
    ].join("\r\n"),
  );
  const warnings = [];
  const { admits } = openAuthorizedKeys(path, (text) => warnings.push(text));
  expect([admits(plain.name), admits(other.name)]).toEqual([true, false]);
  expect(warnings).toEqual(
    [
      ":4: .*options",
      ":5: .*options",
      ":6: .*options",
      ":7: .*damaged",
      ":8: .*only Ed",
      ":9: .*\\.pub",
    ]
      .map((pattern) => expect.stringMatching(pattern)),
  );

  rmSync(path);
  expect(admits(plain.name)).toBe(false);
  expect(warnings.at(-1)).toContain("no such file");
});

test("a file without a usable key is refused", () => {
  const path = writeIn(scratchFolder(), "keys", privateKey());
  expect(() => openAuthorizedKeys(path, () => {})).toThrow("no usable key");
});

test("only a signature that verifies proves a key", () => {
  const { key, data, name } = keyPair();
  const blob = Buffer.from("this login");
  const attempt = (signature, algo = key.type) =>
    judge({ method: "publickey", key: { algo, data }, blob, signature }, "open");
  expect(attempt(undefined)).toEqual({ is: "promising" });
  expect(attempt(key.sign(blob))).toEqual({ is: "admitted", key: name });
  for (const wrong of [key.sign("another login"), keyPair().key.sign(blob), Buffer.alloc(0)]) {
    expect(attempt(wrong).is).toBe("refused");
  }
  expect(attempt(key.sign(blob), "ecdsa-sha2-nistp256").is).toBe("refused");
});

test("an RSA key must sign with SHA-2", () => {
  const { key, data } = keyPair(ssh2.utils.generateKeyPairSync("rsa", { bits: 2048 }).private);
  const blob = Buffer.from("this login");
  const attempt = (hashAlgo) => {
    const signature = key.sign(blob, hashAlgo);
    return judge(
      { method: "publickey", key: { algo: "ssh-rsa", data }, blob, signature, hashAlgo },
      "open",
    );
  };
  expect([attempt("sha512").is, attempt(undefined).is]).toEqual(["admitted", "refused"]);
});

test.each([[4096, "promising"], [4104, "refused"], [16_384, "refused"]])(
  "an RSA key of %i bits is %s before any signature is checked",
  (bits, verdict) => {
    const modulus = Buffer.concat([Buffer.of(0), Buffer.alloc(bits / 8, 0xff)]);
    const data = Buffer.concat([Buffer.from("ssh-rsa"), Buffer.of(1, 0, 1), modulus].flatMap(
      (field) => [Buffer.of(0, 0, field.length >> 8, field.length), field],
    ));
    const attempt = { method: "publickey", key: { algo: "ssh-rsa", data }, hashAlgo: "sha256" };
    expect(judge(attempt, "open").is).toBe(verdict);

    const warnings = [];
    const lines = `ssh-rsa ${data.toString("base64")}\n${keyPair().line}`;
    openAuthorizedKeys(writeIn(scratchFolder(), "keys", lines), (text) => warnings.push(text));
    expect(warnings.join().includes("4096 bits at most")).toBe(verdict === "refused");
  },
);

test("a list of keys that has become a pipe admits nobody, and is not waited for", () => {
  const { line, name } = keyPair();
  const path = writeIn(scratchFolder(), "keys", line);
  const warnings = [];
  const { admits } = openAuthorizedKeys(path, (text) => warnings.push(text));
  rmSync(path);
  execFileSync("mkfifo", [path]);
  expect(admits(name)).toBe(false);
  expect(warnings).toEqual([expect.stringContaining("no longer a file")]);
});

test("a key counts as removed only once the file has settled, and never while it is unreadable", () => {
  const [ann, bob] = [keyPair(), keyPair()];
  const folder = scratchFolder();
  const path = writeIn(folder, "keys", `${ann.line}\n${bob.line}\n`);
  let now = 0;
  const { isRevoked } = openAuthorizedKeys(path, () => {}, () => now);
  const revoked = (wait) => (now += wait, [ann, bob].map(({ name }) => isRevoked(name)));
  writeIn(folder, "keys", "");
  expect(revoked(5000)).toEqual([false, false]);
  writeIn(folder, "keys", `${ann.line}\n`);
  expect([revoked(1000), revoked(1000)]).toEqual([[false, false], [false, true]]);
  rmSync(path);
  expect([revoked(1000), revoked(1000)]).toEqual([[false, false], [false, false]]);
});
