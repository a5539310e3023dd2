import fc from "fast-check";
import { expect, test } from "vitest";
import { createDecoder } from "../../src/terminal/keys/decoder.ts";
import { manualTime } from "../support/time.ts";

function listen() {
  const time = manualTime();
  const inputs = [];
  const decoder = createDecoder(time, (input) => inputs.push(input));
  const feed = (data) =>
    decoder.feed(typeof data === "string" ? new TextEncoder().encode(data) : data);
  const heard = () =>
    inputs.filter(({ type }) => type !== "mouse").map((input) => {
      if (input.type === "key") {
        return input.action === "press" ? input.name : `${input.name} ${input.action}`;
      }
      return input.type === "reply"
        ? `${input.to}=${input.value}`
        : `focus ${input.isGained ? "gained" : "lost"}`;
    });
  return { time, feed, heard, inputs };
}

const MEANINGS = [
  ["\x1b[A", "up"],
  ["\x1bOA", "up"],
  ["\x1b[1;129A", "up"],
  ["\x1b[1;5D", "left"],
  ["\x1b[57418u", "right"],
  ["\x1b[1;1:2B", "down repeat"],
  ["\x1b[1;65:3C", "right release"],
  ["\r", "enter"],
  ["\x1bOM", "enter"],
  ["\x1b[13u", "enter"],
  ["\x1b[27u", "escape"],
  [" ", "space"],
  ["\x1b[32;1:3u", "space release"],
  ["W", "w"],
  ["\x1b[119:87;2u", "w"],
  ["\x1b[119;65u", "w"],
  ["\x1b[47:63;2u", "?"],
  ["\x7f", "backspace"],
  ["\x1b[3~", "delete"],
  ["\x03", "ctrl-c"],
  ["\x1b[99;5u", "ctrl-c"],
  ["\x1b[99;133u", "ctrl-c"],
  ["\x1b[1089::99;5u", "ctrl-c"],
  ["\x1b[1092::97u", "a"],
  ["\x1b[113::97u", "q"],
  ["\x1b[3615::97;5u", "ctrl-a"],
  ["ф", "a"],
  ["В", "d"],
  ["і", "s"],
  ["π", "p"],
  ["ג", "d"],
  ["ح", "p"],
  ["؟", "?"],
  ["\x1b[1074;1:3u", "d release"],
  ["é", "é"],
  ["\x1b[57405;129u", "6"],
  ["\x1b[57405;129:3u", "6 release"],
  ["\x1b[57413u", "+"],
  ["\x1b[57423u", "home"],
  ["\x1bOv", "6"],
  ["😀", "😀"],
  ["\x1b[O", "focus lost"],
  ["\x1b[I", "focus gained"],
  ["\x1b[0n", "status=0"],
  ["\x1b[?62;22c", "attributes=62"],
  ["\x1b[?15u", "keyboard=15"],
  ["\x1b[?2026;2$y", "synchronized=2"],
  ["\x1b[1;3R", "cursor=3"],
];

test.each(MEANINGS)("%j is %s, wherever two reads 20 ms apart split it", (sequence, meaning) => {
  const bytes = new TextEncoder().encode(sequence);
  for (let cut = 0; cut < bytes.length; cut++) {
    const { time, feed, heard } = listen();
    feed(bytes.subarray(0, cut));
    time.pass(20);
    feed(bytes.subarray(cut));
    time.pass(5000);
    expect(heard()).toEqual([meaning]);
  }
});

test.each([
  "\x1b[57441;2u",
  "\x1b[57358u",
  "\x1b[15~",
  "\x1bOP",
  "\x1b[[A",
  "\x1b[<64;1;1M",
  "\x1b[Maqq",
])(
  "%j is no key",
  (sequence) => {
    const { feed, heard } = listen();
    feed(`${sequence}a`);
    expect(heard()).toEqual(["a"]);
  },
);

test("punctuation on a letter's key acts by position only while that layout is in use", () => {
  const { feed, heard } = listen();
  feed(";/δ;ג/'d;/");
  expect(heard().join("")).toBe(";/dqdqwd;/");
});

test.each([
  ["Serbian", "\x1b[1072::97;1:3uаз", ["a release", "a", "з"]],
  ["Thai", "\x1b[3615::97uฟ", ["a", "a"]],
  ["Bulgarian", "\x1b[1091::119u\x1b[44::113u", ["w", "q"]],
  ["Persian", "ديید", ["n", "d", "d", "n"]],
  ["Arabic", "يدز", ["d", "]", "ز"]],
  ["Belarusian", "ўыі", ["o", "s", "b"]],
  ["Russian, then Ukrainian", "ыі", ["s", "s"]],
])("%s keys are placed by what has been typed and reported", (_, typed, names) => {
  const { feed, heard } = listen();
  feed(typed);
  expect(heard()).toEqual(names);
});

test.each([
  ["a held key on a slow link", [[0, 1], [750, 3], [250, 6], [250, 5]], 15],
  ["a held key across a stall", [[0, 1], [3000, 60], [30, 4]], 65],
  ["a key that was held during a stall", [[0, 29], [100, 3]], 32],
  ["notches", [[0, 5], [100, 5], [50, 10], [300, 3]], 0],
  ["a notch long after a press", [[0, 1], [3000, 5]], 1],
])("of %s, the right Downs count", (_, reads, count) => {
  const { time, feed, inputs } = listen();
  for (const [wait, downs] of reads) {
    time.pass(wait);
    feed("\x1b[B".repeat(downs));
  }
  expect(inputs.filter(({ mayBeWheel }) => !mayBeWheel)).toHaveLength(count);
});

test("an old mouse report that is split between reads types nothing", () => {
  const { feed, heard } = listen();
  ["\x1b[M", "aq", "qd"].forEach(feed);
  expect(heard()).toEqual(["d"]);
});

test("a mouse report is never keys, wherever it is split and however late its rest comes", () => {
  const numbers = [fc.nat(300), fc.nat(20_000), fc.integer({ min: -9, max: 300 })];
  const sgr = fc.tuple(...numbers, fc.constantFrom("M", "m"))
    .map(([code, x, y, final]) => [...new TextEncoder().encode(`\x1b[<${code};${x};${y}${final}`)]);
  const byte = fc.integer({ min: 32, max: 255 });
  const old = fc.tuple(fc.integer({ min: 32, max: 127 }), byte, byte)
    .map((bytes) => [0x1b, 0x5b, 0x4d, ...bytes]);
  const typesNothing = (report, at, wait) => {
    const { time, feed, heard } = listen();
    const cut = 1 + at % (report.length - 1);
    feed(Uint8Array.from(report.slice(0, cut)));
    time.pass(wait);
    feed(Uint8Array.from(report.slice(cut)));
    time.pass(wait);
    feed("\x1b[A");
    // A lone Esc cannot wait to see what follows it.
    expect(heard()).toEqual(cut === 1 && wait > 20 ? ["escape", "up"] : ["up"]);
  };
  const waits = fc.constantFrom(0, 20, 200, 5000);
  fc.assert(fc.property(fc.oneof(sgr, old), fc.nat(), waits, typesNothing), {
    seed: 1,
    numRuns: 500,
  });
});

test.each(["\x1b[<0;12", "\x1b[<"])("half a report, %j, costs no key after it", (half) => {
  const { feed, heard } = listen();
  [half, "q", `${half}\x1b[A`].forEach(feed);
  expect(heard()).toEqual(["q", "up"]);
});

test("of motion that comes at once only the last counts, but all of a drag", () => {
  const { feed, inputs } = listen();
  feed([35, 35, 35, 32, 32].map((code, x) => `\x1b[<${code};${x + 1};1M`).join(""));
  expect(inputs.map(({ x, button }) => [x, button])).toEqual([[2, undefined], [3, "left"], [
    4,
    "left",
  ]]);
});

test("an answer to a probe between the halves of a key spoils neither", () => {
  const { feed, heard } = listen();
  ["\x1b", "\x1b[0n", "[A"].forEach(feed);
  expect(heard()).toEqual(["status=0", "up"]);
});

test("a lone Esc acts within 100 ms", () => {
  const { time, feed, heard } = listen();
  feed("\x1b");
  time.pass(99);
  expect(heard()).toEqual(["escape"]);
});

test("a marked paste is dropped over any number of reads", () => {
  const { time, feed, heard } = listen();
  for (const piece of ["a\x1b[200~qy\r", "\x1b[0nq\x1b", "[201~b"]) {
    feed(piece);
    time.pass(200);
  }
  expect(heard()).toEqual(["a", "status=0", "b"]);
});

test("a paste whose end never comes stops swallowing keys", () => {
  const { time, feed, heard } = listen();
  feed("\x1b[200~q");
  time.pass(1500);
  feed("p");
  expect(heard()).toEqual(["p"]);
});

test("a paste that a slow link holds up is still dropped, and the key after it counts", () => {
  const { time, feed, heard } = listen();
  for (const piece of ["\x1b[200~q", "q\r".repeat(48)]) {
    time.pass(3000);
    feed(piece);
  }
  feed("q\r\x1b[201~\x1b[B");
  expect(heard()).toEqual(["down"]);
});

test("an unmarked paste is dropped with its tail, but Ctrl-C gets through", () => {
  const { time, feed, heard } = listen();
  feed("qy\r".repeat(100));
  feed("qy\x03");
  time.pass(500);
  feed("p");
  expect(heard()).toEqual(["ctrl-c", "p"]);
});

test("after any bytes and a pause, the next key is heard", () => {
  const piece = fc.oneof(
    fc.uint8Array(),
    fc.constantFrom("\x1b", "\x1b[", "\x1b[200~", "1;", ":", "9999999u"),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { time, feed, heard } = listen();
      pieces.forEach(feed);
      time.pass(2000);
      feed("\x1b[A");
      expect(heard().at(-1)).toBe("up");
    }),
    { seed: 1, numRuns: 500 },
  );
});
