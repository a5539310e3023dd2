// Everything that drawing needs, worked out once for each wave, window and look.
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { perWindow } from "../../../graphics/per-window.ts";
import type { Sprite } from "../../../graphics/sprite.ts";
import type { Kind, Level } from "../level.ts";
import { FIELD } from "../rules/field.ts";
import type { State } from "../state.ts";
import { ACTORS } from "./actors.ts";
import { backdropFor } from "./scenery.ts";
import type { ShieldPicture } from "./shields.ts";
import { type Stamp, stampOf } from "./stamp.ts";
import { type View, viewOf } from "./view.ts";

export interface Scene {
  state: State;
  frame: Frame;
  look: Look;
  view: View;
  backdrop: Frame;
  /** The cells that an alien may take, and the two poses of each kind. */
  room: Size;
  aliens: Record<Kind, Stamp[]>;
  /** These two are filled in as they are first drawn. */
  cannons: Sprite[];
  shields: ShieldPicture | undefined;
}

/** The cells that an alien's sprite may take: its hit box, but with a gap above if there is room. */
export function alienRoom(level: Level, { scale }: View, look: Look, width: number): Size {
  const pitch = level.pitch.y * scale.y;
  const height = look.unicode ? Math.min(pitch - 0.5, pitch * 0.85) : Math.floor(pitch) - 1;
  const gap = level.pitch.x === width ? 1 : 0;
  return {
    width: Math.max(1, Math.floor(width * scale.x) - gap),
    height: Math.max(1, height),
  };
}

function buildScene(state: State, frame: Frame, wanted: Look): Scene {
  // Without effects a small field is drawn in letters, which cost a third of the bytes of blocks.
  const isSmall = frame.height < 1.5 * FIELD.height;
  const look = { ...wanted, unicode: wanted.unicode && (wanted.effects || !isSmall) };
  const view = viewOf(state, frame, look);
  const room = alienRoom(state.level, view, look, state.level.body.width);
  const stamps = (kind: Kind): Stamp[] =>
    ACTORS[kind](room, look).map((pose) => stampOf(pose, frame.width));
  return {
    state,
    frame,
    look,
    view,
    backdrop: backdropFor(frame, view, look),
    room,
    aliens: { A: stamps("A"), B: stamps("B"), C: stamps("C") },
    cannons: [],
    shields: undefined,
  };
}

const keptScene = perWindow(buildScene);

export function sceneOf(state: State, frame: Frame, look: Look): Scene {
  const scene = keptScene(state, frame, look);
  scene.frame = frame;
  // Only a narrow frame pans.
  if (frame.width < FIELD.width) scene.view = viewOf(state, frame, scene.look);
  return scene;
}
