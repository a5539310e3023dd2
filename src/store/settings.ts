// A player's `settings.json`.
import { renameSync } from "node:fs";
import { join } from "node:path";
import { DIFFICULTIES } from "../engine/game.ts";
import { oneOf, printable } from "../graphics/text.ts";
import { decodeLines } from "../levels/decode.ts";
import { causeOf, isMissing, isRecord, newId, readPlain, writeWhole } from "./files.ts";
import { scoreName } from "./scores.ts";

export const CHOICES = {
  look: ["auto", "unicode", "ascii"],
  colors: ["auto", "256", "color-blind", "16", "8", "none"],
  cannon: ["hop", "glide", "hold"],
  autofire: ["off", "on"],
  effects: ["full", "reduced"],
  bell: ["off", "on"],
  sound: ["off", "on"],
  mouse: ["on", "off"],
  difficulty: DIFFICULTIES,
} as const;

export type ChoiceName = keyof typeof CHOICES;

export type Settings = { [Name in ChoiceName]: (typeof CHOICES)[Name][number] } & {
  /** The last name put on a score. */
  name: string;
  /** A key of the player's own for some of the actions. */
  keys: Record<string, string>;
  /** The same as `name` and `keys`, for two people at one keyboard. */
  secondName: string;
  sharedKeys: Record<string, string>;
  /** A mark of the host's welcome that a visitor has seen last. */
  welcomeSeen: string;
};

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  look: "auto",
  colors: "auto",
  cannon: "hop",
  autofire: "off",
  effects: "full",
  bell: "off",
  sound: "off",
  mouse: "on",
  difficulty: "normal",
  name: "",
  keys: {},
  secondName: "",
  sharedKeys: {},
  welcomeSeen: "",
};

/** To a player, `sound` and `bell` are one setting. */
export const SOUNDS = ["off", "on", "bell"] as const;
export type Sound = (typeof SOUNDS)[number];

export function soundOf({ sound, bell }: Settings): Sound {
  return sound === "on" ? "on" : bell === "on" ? "bell" : "off";
}

export function soundSettings(sound: Sound): Pick<Settings, "sound" | "bell"> {
  return { sound: sound === "on" ? "on" : "off", bell: sound === "off" ? "off" : "on" };
}

const FORMAT_VERSION = 1;
const MAX_BYTES = 64 * 1024;

export function settingsPath(folder: string): string {
  return join(folder, "settings.json");
}

/** The file's fields, those of later releases included. Throws when it is damaged. */
function readFields(path: string): Record<string, unknown> {
  let fields: unknown;
  try {
    fields = JSON.parse(decodeLines(readPlain(path, MAX_BYTES)).join("\n"));
  } catch (error) {
    if (isMissing(error)) return {};
    throw error instanceof SyntaxError ? new Error("it is not valid JSON") : error;
  }
  if (!isRecord(fields)) throw new Error("it is not a JSON object");
  if ((fields.v ?? FORMAT_VERSION) !== FORMAT_VERSION) throw new Error("its version is unknown");
  for (const [name, choices] of Object.entries<readonly string[]>(CHOICES)) {
    const isKnown = choices.some((choice) => choice === fields[name]);
    if (name in fields && !isKnown) throw new Error(`"${name}" must be ${oneOf(choices)}`);
  }
  for (const field of ["name", "secondName"]) {
    if (field in fields && typeof fields[field] !== "string") {
      throw new Error(`"${field}" must be text`);
    }
  }
  for (const field of ["keys", "sharedKeys"]) {
    const { [field]: keys = {} } = fields;
    if (!isRecord(keys) || Object.values(keys).some((key) => typeof key !== "string")) {
      throw new Error(`"${field}" must name one key for each action`);
    }
  }
  return fields;
}

export function loadSettings(folder: string): { settings: Settings; notice?: string } {
  try {
    const settings: Settings = { ...DEFAULT_SETTINGS, ...readFields(settingsPath(folder)) };
    const [name = "", secondName = ""] = [settings.name, settings.secondName].map(printable).map(
      scoreName,
    );
    return { settings: { ...settings, name, secondName } };
  } catch (error) {
    const notice = `Using default settings. settings.json is damaged: ${causeOf(error)}.`;
    return { settings: { ...DEFAULT_SETTINGS }, notice };
  }
}

/**
 * Changes only the given fields, so that two arcades open at once keep each other's changes, and a
 * better default reaches everyone who has not chosen.
 * A damaged file is left as it is, unless `replaceDamaged` has it kept under another name.
 */
export function saveSettings(
  folder: string,
  changes: Partial<Settings>,
  replaceDamaged: boolean,
): void {
  const path = settingsPath(folder);
  let fields = {};
  try {
    fields = readFields(path);
  } catch (error) {
    if (!replaceDamaged) throw error;
    renameSync(path, `${path}.damaged-${newId()}`);
  }
  const content = { v: FORMAT_VERSION, ...fields, ...changes };
  writeWhole(path, JSON.stringify(content, null, 2) + "\n");
}
