// The settings in force for one cabinet: saved ones, under those from the command line.
import { causeOf } from "../store/files.ts";
import { DEFAULT_SETTINGS, loadSettings, saveSettings, type Settings } from "../store/settings.ts";
import type { Cabinet, Venue } from "./view.ts";

export function openPreferences(
  { playerFolder, overrides }: Venue,
  notify: (message: string) => void,
): Pick<Cabinet, "settings" | "changeSettings" | "remember"> & { notice?: string } {
  const loaded = playerFolder === undefined ? undefined : loadSettings(playerFolder);
  const settings: Settings = { ...DEFAULT_SETTINGS, ...loaded?.settings, ...overrides };

  function apply(changes: Partial<Settings>, isDeliberate: boolean): void {
    Object.assign(settings, changes);
    try {
      if (playerFolder !== undefined) saveSettings(playerFolder, changes, isDeliberate);
    } catch (error) {
      if (isDeliberate) notify(`The settings were not saved: ${causeOf(error)}.`);
    }
  }

  return {
    settings,
    notice: loaded?.notice,
    changeSettings: (changes) => apply(changes, true),
    remember(changes: Partial<Settings>): void {
      const names = Object.keys(changes) as (keyof Settings)[];
      if (names.some((name) => changes[name] !== settings[name])) apply(changes, false);
    },
  };
}
