// A program in a real pseudo-terminal, with its screen read through a terminal emulator.
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { environment, eventually, LAUNCHER, scratchFolder } from "./command.ts";

export const KEY = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  backspace: "\x7f",
  ctrlC: "\x03",
  ctrlL: "\x0c",
  ctrlZ: "\x1a",
};

const STATUS_ANSWER = "\x1b[0n";

/** Makes the emulator speak the kitty keyboard protocol, accepting only the flags in `supported`. */
function addKeyboardProtocol(emulator, supported, reply) {
  const stack = [];
  const on = (prefix, handle) =>
    emulator.parser.registerCsiHandler({ prefix, final: "u" }, ([value]) => (handle(value), true));
  on(">", (flags) => stack.push(flags & supported));
  on("<", () => stack.pop());
  on("?", () => reply(`\x1b[?${stack.at(-1) ?? 0}u`));
  return stack;
}

/**
 * `keyboardFlags` gives the terminal the keyboard protocol. `answer` may change or withhold what
 * the emulator replies to a query.
 *
 * The game times the answers to its status requests, and would take a busy machine for a slow or
 * stalled link. So only a terminal that `isTimed` gives them.
 */
export function openTerminal(program, args, options = {}) {
  const { home = scratchFolder(), cwd = home, env = {}, cols = 80, rows = 24 } = options;
  const { keyboardFlags, isTimed = false, answer = (text) => text } = options;
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true, logLevel: "off" });
  const fullEnv = environment(home, env);
  const child = spawn(program, args, { name: fullEnv.TERM, cols, rows, cwd, env: fullEnv });
  let output = "";
  let exit;
  const reply = (text) => {
    if (text === STATUS_ANSWER && !isTimed) return;
    const answered = answer(text);
    if (answered && !exit) child.write(answered);
  };
  emulator.onData(reply);
  child.onData((text) => {
    output += text;
    emulator.write(text);
  });
  child.onExit((result) => exit = result);
  onTestFinished(async () => {
    if (!exit) child.kill("SIGKILL");
    await eventually(() => exit);
  });

  const line = (y) => emulator.buffer.active.getLine(emulator.buffer.active.viewportY + y);
  // A waiting test looks far more often than the screen changes.
  let read;
  for (const event of ["onWriteParsed", "onResize"]) emulator[event](() => read = undefined);
  const lines = () => [
    ...read ??= Array.from({ length: emulator.rows }, (_, y) => line(y).translateToString(true)),
  ];
  const text = () => lines().join("\n");
  // A large frame arrives in pieces, and half of one is nothing to act on.
  const isWhole = () => !emulator.modes.synchronizedOutputMode || exit;
  const until = (check, wanted = check) =>
    eventually(() => isWhole() && check(), () => `${wanted}\n${text()}`);
  const shows = (wanted) =>
    typeof wanted === "string" ? text().includes(wanted) : text().match(wanted);

  return {
    home,
    pid: child.pid,
    emulator,
    /** The flags that are pushed at the moment. */
    keyboardStack: keyboardFlags === undefined
      ? []
      : addKeyboardProtocol(emulator, keyboardFlags, reply),
    lines,
    text,
    cell: (x, y) => line(y).getCell(x),
    /** Everything that the program has written. */
    output: () => output,
    type: (keys) => child.write(keys),
    signal: (name) => child.kill(name),
    /** Closes our end, as a dropped line does. */
    hangUp: () => child.destroy(),
    resize(newCols, newRows) {
      emulator.resize(newCols, newRows);
      child.resize(newCols, newRows);
    },
    until,
    /** Waits for a string or a pattern to be on the screen. */
    see: (wanted) => until(() => shows(wanted), wanted),
    seeNo: (unwanted) => until(() => !shows(unwanted), `no ${unwanted}`),
    /** Moves down a menu to `label` and presses Enter. */
    async choose(label) {
      const selection = () => text().match(/[▸>] ([A-Z][^│|\n]{0,25})/g)?.join();
      // As whole words, or the screen that is just leaving may seem to have it.
      await until(() => text().split(label).slice(1).some((rest) => !/^[a-z]/.test(rest)), label);
      while (!shows(`▸ ${label}`) && !shows(`> ${label}`)) {
        const before = selection();
        child.write(KEY.down);
        await until(() => selection() && selection() !== before, `a step towards ${label}`);
      }
      child.write(KEY.enter);
    },
    /** The exit status, once the emulator has drawn all that came before it. */
    async exited() {
      await until(() => exit, "the exit");
      await new Promise((resolve) => emulator.write("", resolve));
      return exit.signal ? 128 + exit.signal : exit.exitCode;
    },
  };
}

/** `launcher` is a command that runs the arcade, such as `env` with a variable. */
export function openArcade(args, { launcher = [], ...options } = {}) {
  const [program, ...rest] = [...launcher, LAUNCHER, ...args];
  return openTerminal(program, rest, options);
}

/** The modes that a full-screen program changes. Compare with RESTORED. */
export function modesOf({ emulator, keyboardStack, output }) {
  const last = (sequence) => output().lastIndexOf(sequence);
  const { bracketedPasteMode, sendFocusMode, wraparoundMode, synchronizedOutputMode } =
    emulator.modes;
  return {
    screen: emulator.buffer.active.type,
    cursorShown: last("\x1b[?25h") >= last("\x1b[?25l"),
    keyboardPushes: keyboardStack.length,
    bracketedPasteMode,
    sendFocusMode,
    wraparoundMode,
    synchronizedOutputMode,
    mouse: emulator.modes.mouseTrackingMode,
  };
}

export const RESTORED = {
  screen: "normal",
  cursorShown: true,
  keyboardPushes: 0,
  bracketedPasteMode: false,
  sendFocusMode: false,
  wraparoundMode: true,
  synchronizedOutputMode: false,
  mouse: "none",
};
