// Where a connection comes from.

/** An IPv4 client of a dual-stack socket shows as ::ffff:a.b.c.d. */
export function plainAddress(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, "");
}

/** One IPv6 customer has a whole /64, so that counts as one address, such as 2001:db8:0:1::/64. */
export function originOf(address: string): string {
  if (!address.includes(":")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part ? part.split(":") : []);
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return `${groups.map((group) => parseInt(group, 16).toString(16)).join(":")}::/64`;
}

/** The origin that a host means by `text`, if that is an address. */
export function typedOrigin(text: string): string | undefined {
  const address = plainAddress(text.replace(/\/64$/, ""));
  const isV4 = /^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}$/.test(address);
  const isV6 = address.includes(":") && URL.canParse(`ssh://[${address}]`);
  return isV4 || isV6 ? originOf(address) : undefined;
}
