import { join } from "node:path";
import { Club } from "../../src/club/club.ts";
import { readRequest } from "../../src/commands/remote/remote.ts";
import { resolveNow } from "../../src/commands/remote/request.ts";
import { Rooms } from "../../src/rooms/rooms.ts";
import { sha256 } from "../../src/store/files.ts";
import { findHome } from "../../src/store/home.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { scratchFolder } from "../support/command.ts";

/** A fingerprint that is the same for the same word. */
export const keyOf = (word) => `SHA256:${sha256(word, "base64").replace(/=+$/, "")}`;
export const [ANN, BOB, CAT] = ["ann", "bob", "cat"].map(keyOf);

/** `folder` is what the launcher takes for HOME. */
export function newHome(folder = scratchFolder()) {
  return findHome({ ARCADE_HOME: join(folder, ".arcade") });
}

export const emptyServer = () => ({ visitors: [], rooms: new Rooms({}, {}), rememberKey() {} });

/** What a visitor's command line comes to. */
export function ask(home, command, visit = {}) {
  const usual = { board: openScoreboard(home.scores), club: new Club(home), hasTerminal: false };
  return resolveNow(readRequest(command, { ...usual, ...visit }));
}
