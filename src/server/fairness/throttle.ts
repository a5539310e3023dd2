// Keeps visitors' input from taking the time that everyone's games need.
//
// All that a connection causes is done in short steps, and the timers get their turn between them.
// An address pays for the time and the bytes of its steps, and while it is in debt they wait: its
// sockets are not read, so the network slows the sender and nothing is lost. Each connection also
// earns a little of its own, enough to play on while a neighbour floods. It starts with its
// address's debt and leaves its own to the address, so connecting again gains nothing.
import type { Time } from "../../terminal/time.ts";
import { type Allowance, type Cost, createAllowance, SAVING_MS } from "./allowance.ts";

/** One connection's place in the queue. */
export interface Lane {
  /** Runs `task` after this lane's earlier ones, and before any more is read. */
  queue(task: () => void): void;
  /** There may be more to read. */
  wake(): void;
  /** Drops what is waiting, and runs `lastTask` at once. */
  close(lastTask: () => void): void;
}

export interface Throttle {
  /** `read` handles a few bytes of input and says how many, which is 0 when there are none. */
  open(origin: string, read: () => number): Lane;
}

interface Account {
  own: Allowance;
  address: Allowance;
  tasks: (() => void)[];
  read(): number;
  isClosed: boolean;
}

/** Keys that are handled within this time share a step, and so a frame. */
const STEP_MS = 1;
/** After this much work the timers have their turn. */
const TURN_MS = 3;
const ADDRESS_MS_A_SECOND = 250;
const OWN_MS_A_SECOND = 25;
const OWN_SHARE_OF_BYTES = 1 / 4;
/** A step that seems longer than this was held up by the machine, as when it was suspended. */
const LARGEST_CHARGE_MS = 1000;

export function createThrottle(bytesPerSecond: number, time: Time): Throttle {
  const addressIncome: Cost = { ms: ADDRESS_MS_A_SECOND, bytes: bytesPerSecond };
  const ownIncome: Cost = { ms: OWN_MS_A_SECOND, bytes: bytesPerSecond * OWN_SHARE_OF_BYTES };
  const addresses = new Map<string, { allowance: Allowance; lanes: number }>();
  /** In the order of who has waited longest. */
  const waiting = new Set<Account>();
  let workedMs = 0;
  /** True while a step is under way, or the timers are having their turn. */
  let isBusy = false;
  let cancelWait: (() => void) | undefined;

  const isClear = (allowance: Allowance): boolean => allowance.clearAt() <= time.now();
  const msSince = (start: number): number => Math.min(time.now() - start, LARGEST_CHARGE_MS);

  function start(): void {
    if (isBusy) return;
    isBusy = true;
    queueMicrotask(next);
  }

  function next(): void {
    cancelWait?.();
    if (workedMs >= TURN_MS) {
      workedMs = 0;
      return void time.after(0, next);
    }
    const accounts = [...waiting];
    const modest = accounts.find(({ own }) => isClear(own));
    if (modest) return step(modest, modest.own);
    const borrower = accounts.find(({ address }) => isClear(address));
    if (borrower) return step(borrower, borrower.address);
    isBusy = false;
    const times = accounts.flatMap(({ own, address }) => [own.clearAt(), address.clearAt()]);
    if (times.length) cancelWait = time.after(Math.ceil(Math.min(...times) - time.now()), start);
  }

  function step(account: Account, payer: Allowance): void {
    const startedAt = time.now();
    let bytes = 0;
    waiting.delete(account);
    try {
      do {
        const task = account.tasks.shift();
        task?.();
        const count = task || account.isClosed ? 0 : account.read();
        if (!task && count === 0) return;
        bytes += count;
      } while (time.now() - startedAt < STEP_MS && bytes < ownIncome.bytes);
      if (!account.isClosed) waiting.add(account);
    } finally {
      // After the drawing that these keys have asked for, which is the dear part.
      queueMicrotask(() => {
        const ms = msSince(startedAt);
        (account.isClosed ? account.address : payer).charge({ ms, bytes });
        workedMs += ms;
        next();
      });
    }
  }

  function forgetSettledAddresses(): void {
    for (const [origin, { allowance, lanes }] of addresses) {
      if (lanes === 0 && allowance.clearAt() <= time.now() - SAVING_MS) addresses.delete(origin);
    }
  }

  function open(origin: string, read: () => number): Lane {
    forgetSettledAddresses();
    const entry = addresses.get(origin) ??
      { allowance: createAllowance(addressIncome, time, -Infinity), lanes: 0 };
    addresses.set(origin, entry);
    entry.lanes++;
    const own = createAllowance(ownIncome, time);
    const account: Account = { own, address: entry.allowance, tasks: [], read, isClosed: false };
    const inherited = account.address.debt();
    own.charge(inherited);

    function wake(): void {
      if (account.isClosed) return;
      waiting.add(account);
      start();
    }

    return {
      queue(task: () => void): void {
        if (!account.isClosed) account.tasks.push(task);
        wake();
      },
      wake,
      close(lastTask: () => void): void {
        const startedAt = time.now();
        account.isClosed = true;
        account.tasks.length = 0;
        waiting.delete(account);
        entry.lanes--;
        start();
        lastTask();
        const { ms, bytes } = own.debt();
        account.address.charge({
          ms: Math.max(0, ms - inherited.ms) + msSince(startedAt),
          bytes: Math.max(0, bytes - inherited.bytes),
        });
      },
    };
  }

  return { open };
}
