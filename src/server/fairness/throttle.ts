// Keeps visitors' input from taking the time that everyone's games need.
//
// All that a connection causes is done in short steps, and the timers get their turn between them.
// An address pays for the time and the bytes of its steps, and while it is in debt they wait: its
// sockets are not read, so the network slows the sender and nothing is lost. Each connection also
// earns a little of its own, enough to play on while a neighbour floods. It starts with its
// address's debt and leaves its own to the address, so connecting again gains nothing.
import { clamp } from "../../graphics/geometry.ts";
import type { Time } from "../../terminal/time.ts";
import type { Limits } from "../limits.ts";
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
  /** Limits what it borrows from the address. */
  ceiling: Allowance;
  tasks: (() => void)[];
  read(): number;
  isClosed: boolean;
}

/** Keys that are handled within this time share a step, and so a frame. */
const STEP_MS = 1;
/** The timers have their turn after this much work: the least, unless a crowd makes their turns long. */
const TURN_MS = { least: 3, most: 32 };
/** One share is the most that a connection can use. An address has one for so many that it may open. */
const SHARE = { msASecond: 250, connections: 10 };
const OWN_PART = { ms: 1 / 10, bytes: 1 / 4 };
/** A step that seems longer than this was held up by the machine, as when it was suspended. */
const LARGEST_CHARGE_MS = 1000;

export function createThrottle(
  limits: Pick<Limits, "inputRate" | "maxPerAddress">,
  time: Time,
): Throttle {
  const share: Cost = { ms: SHARE.msASecond, bytes: limits.inputRate };
  const shares = Math.max(1, limits.maxPerAddress / SHARE.connections);
  const addressIncome: Cost = { ms: share.ms * shares, bytes: share.bytes * shares };
  const ownIncome: Cost = { ms: share.ms * OWN_PART.ms, bytes: share.bytes * OWN_PART.bytes };
  const addresses = new Map<string, { allowance: Allowance; lanes: number }>();
  /** In the order of who has waited longest. */
  const waiting = new Set<Account>();
  let workedMs = 0;
  let turnMs = TURN_MS.least;
  /** True while a step is under way, or the timers are having their turn. */
  let isBusy = false;
  let cancelWait: (() => void) | undefined;

  const borrowsAt = ({ address, ceiling }: Account): number =>
    Math.max(address.clearAt(), ceiling.clearAt());
  const canBorrow = (account: Account): boolean => borrowsAt(account) <= time.now();
  const msSince = (start: number): number => Math.min(time.now() - start, LARGEST_CHARGE_MS);

  function start(): void {
    if (isBusy) return;
    isBusy = true;
    queueMicrotask(next);
  }

  function yieldToTimers(): void {
    const yieldedAt = time.now();
    time.after(0, () => {
      // On a busy server keys must keep their part of the time, or they would queue without end.
      turnMs = clamp(2 * (time.now() - yieldedAt), TURN_MS.least, TURN_MS.most);
      workedMs = 0;
      next();
    });
  }

  function next(): void {
    cancelWait?.();
    if (workedMs >= turnMs) return yieldToTimers();
    const accounts = [...waiting];
    const chosen = accounts.find(({ own }) => own.clearAt() <= time.now()) ??
      accounts.find(canBorrow);
    if (chosen) return step(chosen);
    isBusy = false;
    const times = accounts.map((account) => Math.min(account.own.clearAt(), borrowsAt(account)));
    if (times.length) cancelWait = time.after(Math.ceil(Math.min(...times) - time.now()), start);
  }

  function step(account: Account): void {
    const { own, address, ceiling } = account;
    const mayBorrow = canBorrow(account);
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
        const cost = { ms: msSince(startedAt), bytes };
        const isBorrowed = account.isClosed || (mayBorrow && !own.covers(cost));
        for (const payer of isBorrowed ? [address, ceiling] : [own]) payer.charge(cost);
        workedMs += cost.ms;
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
    const ceiling = createAllowance(share, time, -Infinity);
    const account: Account = {
      own,
      address: entry.allowance,
      ceiling,
      tasks: [],
      read,
      isClosed: false,
    };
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
