// A real OpenSSH server on loopback, with throwaway keys and a configuration of its own.
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import process from "node:process";
import { environment, scratchFolder, writeIn } from "./command.ts";
import { clientsOf, findProgram, LOOPBACK, newKey, startDaemon } from "./ssh.ts";

async function freePort() {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Admits `keys` to the caller's own account, but with `home` as HOME, so no real profile runs. */
export async function startSshd(keys, extraConfig = "", home = scratchFolder()) {
  const folder = scratchFolder();
  const port = await freePort();
  const variables = Object.entries(environment(home)).filter(([name]) => name !== "TERM");
  const config = `
    ListenAddress ${LOOPBACK}:${port}
    HostKey ${newKey().path}
    AuthorizedKeysFile ${writeIn(folder, "keys", keys.map(({ line }) => line).join(""))}
    AuthenticationMethods publickey
    PidFile none
    StrictModes no
    PermitUserRC no
    PrintMotd no
    SetEnv ${variables.map(([name, value]) => `"${name}=${value}"`).join(" ")}
    ${extraConfig}
  `;
  // Debian's sshd needs this empty folder when run as root, and only its service makes it.
  if (process.platform === "linux" && process.getuid() === 0) {
    mkdirSync("/run/sshd", { recursive: true, mode: 0o755 });
  }
  const args = ["-D", "-e", "-f", writeIn(folder, "sshd_config", config)];
  const daemon = startDaemon(findProgram("sshd"), args, environment(home));
  await daemon.until(() => daemon.seen.stderr.includes("Server listening"));
  return { ...clientsOf(port), home };
}
