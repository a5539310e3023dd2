// Taking a name. In one's own terminal any will do. Among visitors it has to be free, and a key that
// takes one keeps it.
import { takenNotice } from "../../club/claims.ts";
import { faultInName } from "../../club/names.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { textWidth } from "../../graphics/text.ts";
import { causeOf } from "../../store/files.ts";
import { NAME_LENGTH, scoreName } from "../../store/scores.ts";
import type { Hint } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import type { Panel, WidgetHost } from "../../ui/panel.ts";
import { TextField } from "../../ui/text-field.ts";
import type { Cabinet } from "../cabinet.ts";

interface Naming {
  suggestion: string;
  /** For the second person at a keyboard, who has no key of their own. */
  isSecond?: boolean;
  /** With the name that has been taken, or with "" if the player would rather not. */
  done(name: string): void;
}

/** Rows that `NameEntry.place` takes. Its objections need 40 columns. */
export const NAME_ROWS = 3;

/** Whether the player's scores go under a name that their key has claimed. */
export function hasOwnName({ context: { club, key } }: Cabinet): boolean {
  return !!club?.nameOf(key);
}

function slotsLine(name: string, _after: string, width: number): Line {
  const letters = [...name];
  const slots = Array.from({ length: NAME_LENGTH }, (_, index) => letters[index] ?? "_").join(" ");
  return [span(" ".repeat((width - textWidth(slots)) >> 1)), span(slots, Color.yellow | BOLD)];
}

/** The slots for a name, with what is asked above them and what is wrong below. */
export class NameEntry {
  private readonly field: TextField;
  private objection: { name: string; text: string } | undefined;
  private isClaiming = false;

  constructor(
    private readonly cabinet: Cabinet,
    screen: WidgetHost,
    private readonly naming: Naming,
  ) {
    this.field = new TextField(screen, {
      text: naming.suggestion,
      isSuggestion: true,
      allow: (text) => scoreName(text.replace(/[^\p{L}\p{N}\p{P}\p{S}]/gu, "")),
      line: slotsLine,
      submit: (name) => this.take(name),
      // A claim lasts, so only Enter makes one.
      cancel: () => this.isClaiming || naming.done(this.keepTyped()),
    });
  }

  place(panel: Panel, row: number): void {
    const { objection, field } = this;
    panel.centred(row, "Type your name, then Enter");
    panel.place(field, row + 1, 1);
    if (objection?.name === field.text) {
      panel.centred(row + 2, [span(objection.text, Color.orange)]);
    }
  }

  /** Takes what has been typed so far where that needs no claim, and returns it. */
  keepTyped(): string {
    const { text } = this.field;
    if (!text || this.claimant || this.objectionTo(text)) return "";
    this.remember(text);
    return text;
  }

  get hints(): Hint[] {
    return this.claimant
      ? [["Enter", "claim"], ["Esc", "not now"]]
      : [["Backspace", "erase"], ["Enter", "save"]];
  }

  private get claimant(): string | undefined {
    return this.naming.isSecond ? undefined : this.cabinet.context.key;
  }

  private objectionTo(name: string): string | undefined {
    const { club } = this.cabinet.context;
    return club && (faultInName(name) ?? (club.isClaimed(name) ? takenNotice(name) : undefined));
  }

  private remember(name: string): void {
    this.cabinet.remember(this.naming.isSecond ? { secondName: name } : { name });
  }

  private take(name: string): void {
    const { claimant, cabinet: { context: { home }, screens, writes } } = this;
    if (this.isClaiming) return;
    if (!name) return this.naming.done("");
    if (!claimant) return this.answer(name, this.objectionTo(name));
    this.isClaiming = true;
    writes.run("claimName", [home, claimant, name], (take) =>
      screens.guarded(() => {
        this.isClaiming = false;
        let objection: string | undefined;
        try {
          objection = take();
        } catch (error) {
          objection = "Not saved. Esc goes on without it.";
          this.cabinet.notify(`The host's list of names cannot be changed: ${causeOf(error)}.`);
        }
        this.answer(name, objection);
      }));
  }

  private answer(name: string, objection?: string): void {
    this.objection = objection ? { name, text: objection } : undefined;
    this.cabinet.screens.display.refresh();
    if (objection) return;
    this.remember(name);
    if (!this.field.element.destroyed) this.naming.done(name);
  }
}
