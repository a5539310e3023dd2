// A scripted SSH client, for what OpenSSH's own cannot be made to do, and for crowds.
import { connect } from "node:net";
import ssh2 from "ssh2";

/** Resolves to a client that has logged in on loopback, as a guest unless `settings` give a key. */
export function logIn(port, { localAddress, ...settings } = {}) {
  const socket = connect({ port, host: "127.0.0.1", noDelay: true, localAddress });
  const client = Object.assign(new ssh2.Client(), { socket });
  return new Promise((resolve, reject) =>
    client.on("ready", () => resolve(client)).on("error", reject)
      .on("close", () => reject(new Error("the server hung up")))
      .connect({ sock: socket, username: "test", tryKeyboard: true, ...settings })
  );
}

/** Runs `command` with a pty that answers like a terminal, unless `answers` is false. */
export function openChannel(client, command, { answers = true, ...pty } = {}) {
  return new Promise((resolve, reject) =>
    client.exec(
      command,
      { pty: { term: "xterm", cols: 80, rows: 24, ...pty } },
      (error, channel) => {
        if (error) return reject(error);
        channel.setEncoding("utf8").on("data", (text) => {
          const replies = { "\x1b[5n": "\x1b[0n", "\x1b[6n": "\x1b[1;2R", "\x1b[c": "\x1b[?62c" };
          const reply = text.match(/\x1b\[([56]n|c)/g)?.map((query) => replies[query]).join("");
          if (answers && reply && channel.writable) channel.write(reply);
        });
        // Output that came with the reply would flow before the caller has had a chance to listen.
        channel.pause();
        setTimeout(() => channel.resume());
        resolve(channel);
      },
    )
  );
}

export function outputOf(client, command) {
  return new Promise((resolve, reject) =>
    client.exec(command, (error, channel) => {
      if (error) return reject(error);
      let output = "";
      channel.on("data", (bytes) => output += bytes).on("close", () => resolve(output));
    })
  );
}

/** A private key in OpenSSH's format. */
export function privateKey() {
  const { private: text } = ssh2.utils.generateKeyPairSync("ed25519");
  return ssh2.utils.parseKey(text) instanceof Error ? privateKey() : text;
}
