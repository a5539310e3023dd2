// What the field tells the player in words.
import { type GameEvent, USUAL_FIELD } from "../../../engine/game.ts";
import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { fill, type Span, spansWidth, writeLabel, writeSpans } from "../../../graphics/frame.ts";
import {
  capitalised,
  plural,
  printable,
  shorten,
  textWidth,
  wrapped,
} from "../../../graphics/text.ts";
import { keysHeld } from "../rules/locks.ts";
import { canStepBack, moveAge } from "../rules/moves.ts";
import { forecasts, news, refusal, tip } from "../rules/news.ts";
import { roomToReview } from "../rules/review.ts";
import { isAtPar, roomPoints } from "../rules/score.ts";
import { isNapping } from "../rules/turn.ts";
import type { State } from "../state.ts";
import { CAPTURE_TICKS } from "./figures.ts";
import { areaOf, middleOf, type Scene } from "./scene.ts";

/** A tag clear of the player's square, on its own paper so that it reads over any wall. */
export function drawVerdict(scene: Scene): void {
  const { state, frame } = scene;
  const { fate, player, turn } = state.position;
  if (fate === "inside" || state.isReview || moveAge(state) < CAPTURE_TICKS) return;
  const points = ` ${isAtPar(state, turn) ? "PAR! " : ""}+${roomPoints(state)} `;
  const [text, color] = fate === "caught" ? [" CAUGHT! ", Color.red] : [points, Color.yellow];
  const area = areaOf(scene, player);
  const y = area.y > 0 ? area.y - 1 : area.y + area.height;
  writeLabel(frame, middleOf(area).x, y, text, color | BOLD | INVERSE);
}

const NEWS_COLORS: Partial<Record<GameEvent["kind"], Color>> = {
  death: Color.red,
  pickup: Color.lime,
};

/** It promises nothing, since par may be out of reach long before the turns run out. */
function standing(state: State): Span {
  const { position: { turn }, par } = state;
  const points = roomPoints(state, turn + 1);
  if (turn >= par) return { text: `Over par: at most ${points} points.`, ink: Color.orange };
  return { text: `Par is ${plural(par, "turn")}, worth ${points}.`, ink: Color.gray };
}

const USUAL_KEYS = { fire: "space", special: "x" };

/** The player's key for an action, and then `does`. Nothing, if every such key has another job. */
function offer({ keys = USUAL_KEYS }: Look, action: "fire" | "special", does: string): string {
  const name = printable(keys[action] ?? "");
  return name && capitalised(name) + does;
}

function caption({ state, look, field, frame }: Scene): Span {
  const { room, position, stage, par } = state;
  if (state.isReview) {
    const skip = offer(look, "fire", " skips it.");
    return { text: `Room ${stage} in par: ${position.turn} of ${par}. ${skip}`, ink: Color.lime };
  }
  if (state.isStuck && !state.ending) {
    const plight = position.fate === "caught" ? "Caught!" : "No way out!";
    const ways = [
      canStepBack(state) && offer(look, "special", " steps back"),
      offer(look, "fire", state.isRush || state.isRace ? " starts again" : " gives up"),
    ];
    const choice = ways.filter(Boolean).join(", ") || "Pause to start again";
    const whole = ` ${plight} ${choice}. `;
    // Half of a split screen may have room for only what to press.
    const fits = frame.height - field.height > 1 || textWidth(whole) <= field.width;
    return { text: fits ? whole : ` ${choice}. `, ink: Color.red | BOLD | INVERSE };
  }
  const event = news(state);
  const advice = tip(state);
  if (advice) return { text: `${advice} ${event?.text ?? ""}`.trim(), ink: Color.yellow | BOLD };
  if (event?.text) {
    return { text: event.text, ink: (NEWS_COLORS[event.kind] ?? Color.white) | BOLD };
  }
  if (state.move?.kind === "refused") return { text: refusal(state), ink: Color.white | BOLD };
  if (position.turn === 0 && state.hint) return { text: state.hint, ink: Color.yellow };
  const coming = forecasts(state);
  if (coming.length > 0) {
    return { text: [...coming, standing(state).text].join(" "), ink: Color.sky };
  }
  if (isNapping(room, position.turn)) {
    return { text: "The monsters sleep this turn.", ink: Color.sky };
  }
  return standing(state);
}

/** A player who has made par is not offered its route. */
function routeOffer({ state, look }: Scene): string {
  const shown = roomToReview(state);
  if (!shown || state.tick >= (state.ending?.until ?? Infinity)) return "";
  if (state.ending?.kind === "escaped" && state.position.turn <= state.par) return "";
  const text = offer(
    look,
    "fire",
    shown === state ? ": par route" : `: room ${shown.stage} in par`,
  );
  return text && `  ${text}`;
}

/** A narrow status bar has no room for them. */
function keysNote({ state: { room, position, ending }, frame }: Scene): string {
  const keys = frame.width < USUAL_FIELD.width && !ending ? keysHeld(room, position.used) : 0;
  return keys > 0 ? `  You hold ${plural(keys, "key")}.` : "";
}

/** Broken after a sentence if that takes no more rows, and cut where there are too few. */
function rowsOf(text: string, width: number, most: number): string[] {
  if (most === 1 || textWidth(text) <= width) return [shorten(text, width)];
  const byWords = wrapped(text.trim(), width);
  const bySentences = text.trim().split(/(?<=[.!?]) /).flatMap((part) => wrapped(part, width));
  const rows = bySentences.length <= byWords.length ? bySentences : byWords;
  return rows.length <= most
    ? rows
    : [...rows.slice(0, most - 1), shorten(rows.slice(most - 1).join(" "), width)];
}

export function drawCaption(scene: Scene): void {
  const { frame, field } = scene;
  const { text, ink } = caption(scene);
  const height = Math.max(1, frame.height - field.height);
  const rows = rowsOf(text, frame.width, height).map((text) => [{ text, ink }]);
  const route = routeOffer(scene);
  const note = route ? { text: route, ink: Color.sky } : { text: keysNote(scene), ink: Color.gold };
  const last = rows.at(-1) ?? [];
  if (spansWidth([...last, note]) <= frame.width) last.push(note);
  else if (rows.length < height) rows.push([{ ...note, text: note.text.trim() }]);
  fill(frame, { x: 0, y: field.height, width: frame.width, height }, " ", Color.black, Color.black);
  rows.forEach((spans, row) => {
    writeSpans(frame, Math.round((frame.width - spansWidth(spans)) / 2), field.height + row, spans);
  });
}
