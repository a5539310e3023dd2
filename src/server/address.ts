// Where the server is to be found, as its players type it.

export interface Address {
  host: string;
  port?: number;
}

const SSH_PORT = 22;

/** HOST, HOST:PORT or [IPV6]:PORT. Nothing for a text that a shell or ssh would take otherwise. */
export function parseAddress(text: string): Address | undefined {
  const parts = /^(?:\[([\da-f:.]+)\]|(\w[\w.@-]{0,99}))(?::(\d{1,5}))?$/i.exec(text);
  const host = parts?.[1] ?? parts?.[2];
  const port = parts?.[3] === undefined ? undefined : Number(parts[3]);
  if (!host || port === 0 || (port ?? 0) > 65535) return undefined;
  return port ? { host, port } : { host };
}

export function sshLineTo({ host, port = SSH_PORT }: Address, ...flags: string[]): string {
  return ["ssh", ...flags, ...port === SSH_PORT ? [] : ["-p", port], host].join(" ");
}
