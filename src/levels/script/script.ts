// All the script lines of a level, and what is wrong with them.
import type { About, Cue } from "../../engine/game.ts";
import { cutText } from "../header.ts";
import type { Layout, WholeLine } from "../layout.ts";
import { MAX_CUES } from "../limits.ts";
import { isCue } from "../line-kinds.ts";
import { errorAt, type Place, type Problem, warningAt } from "../problems.ts";
import { SAY, TIME_LIMIT } from "../settings.ts";
import { readCue } from "./cues.ts";
import { writeMoment } from "./moments.ts";

interface Script {
  cues: { cue: Cue; place: Place }[];
  problems: Problem[];
}

function placeOf({ text, at }: WholeLine, from: string): Place {
  return { line: at.line, column: at.column + [...text].length - [...from].length };
}

/** A line on top is a title, as "At 5: The Showdown" is, unless it is a faultless script line. */
export function withTitleAsCue(layout: Layout, about: About): Layout {
  const { title, ...rest } = layout;
  if (!title || !isCue(title.text)) return layout;
  const read = readCue(title.text, about);
  if (!Array.isArray(read)) return { ...rest, cues: [title, ...layout.cues] };
  const [mistake] = read;
  if (!mistake || !/\d.*:\s/.test(title.text)) return layout;
  const message =
    `this line is read as the title. As a script line it is wrong: ${mistake.message}`;
  const warning = warningAt(placeOf(title, mistake.from), message);
  return { ...layout, problems: [...layout.problems, warning] };
}

export function readScript(
  lines: readonly WholeLine[],
  about: About,
  others: readonly About[],
): Script {
  const script: Script = { cues: [], problems: [] };
  const extra = lines[MAX_CUES];
  if (extra) {
    const message = `the script has ${lines.length} lines, and the limit is ${MAX_CUES}`;
    return { cues: [], problems: [errorAt(extra.at, message)] };
  }
  for (const line of lines) {
    const read = readCue(line.text, about, others);
    if (Array.isArray(read)) {
      script.problems.push(
        ...read.map(({ message, from }) => errorAt(placeOf(line, from), message)),
      );
      continue;
    }
    script.cues.push({ cue: read, place: line.at });
    if (read.action !== SAY.key) continue;
    script.problems.push(...cutText("message", read.argument, placeOf(line, read.argument)));
  }
  return script;
}

/** Warnings for cues that cannot come when they say. `counts` are the level's at its start. */
export function untimelyCues(
  { cues }: Script,
  about: About,
  settings: Record<string, string>,
  counts: Record<string, number>,
): Problem[] {
  // The game's own setting, since it knows what its clock counts.
  const limit = about.settings.find(({ key }) => key === TIME_LIMIT.key)
    ?.parse(settings[TIME_LIMIT.key] ?? "");
  const most = counts[about.counted ?? ""] ?? Infinity;
  // An action may bring more to fight when none are left, but words do not.
  const goesOn = cues.some(({ cue }) =>
    cue.on === "left" && cue.at === 0 && cue.action !== SAY.key
  );
  return cues.flatMap(({ cue: { on, at }, place }) => {
    if (on === "clock" && typeof limit === "number" && limit > 0 && at >= limit) {
      const end = writeMoment({ on, at: limit }, about);
      return warningAt(place, `this line never comes, since time is up at ${end}: make it earlier`);
    }
    if (on === "left" && at === 0 && !goesOn) {
      const message = `this line may never be seen, since the last of the ${about.counted} ` +
        'can end the stage: write "at 1 left"';
      return warningAt(place, message);
    }
    if (on === "clock" || at <= most) return [];
    const message = `the ${about.counted} never fall to ${at}, since the level starts with ` +
      `${most}, so this line comes at once: use a smaller number`;
    return warningAt(place, message);
  });
}
