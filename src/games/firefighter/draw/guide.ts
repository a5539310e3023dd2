import { type GuideEntry, USUAL_FIELD } from "../../../engine/game.ts";
import { Color, type Look } from "../../../graphics/color.ts";
import { type Sprite, textSprite } from "../../../graphics/sprite.ts";
import { TUNING } from "../tuning.ts";
import { inPalette } from "./art/pixels.ts";
import { crate, smoulder } from "./art/props.ts";
import { figure } from "./figures.ts";
import { createScene, type Scene } from "./scene.ts";

/** Portraits of those whose figures are too tall for the instructions. */
const PORTRAITS = {
  pixels: () => ({
    fire: inPalette(["..r..", ".rOr.", "rOyOr", "OyyyO"]),
    house: inPalette([".bbbb.", "bbbbbb", ".syss.", ".ssss."]),
    dragon: inPalette(["...lll...gg.", "g...ll..grgg", ".gggggggg...", "...g..g....."]),
    kaiju: inPalette(["m.pppp..", ".pppyppp", "mpppw.w.", ".pppppp."]),
    titan: inPalette(["..s...s..", "..swsws..", "sssOyOsss", "s.sOyOs.s"]),
  }),
  lines: () => ({
    fire: textSprite([" (%) ", "(%&%)"], Color.orange, { "&": Color.yellow }),
    house: textSprite(["/^^^^\\", "|o__H|"], Color.white, { o: Color.yellow }),
    dragon: textSprite(["  \\\\\\\\  ,^^", "<~(####)/ @>"], Color.lime, { "@": Color.red }),
    kaiju: textSprite(["<(##@__)", "<|##vvv"], Color.magenta, { "@": Color.yellow }),
    titan: textSprite([" #@#@# ", "##%&%##"], Color.gray, { "%": Color.orange, "&": Color.yellow }),
  }),
};

function crates(scene: Scene): Sprite {
  const [left, right] = [crate(scene, "retardant"), crate(scene, "booster")];
  const rows = left.rows.map((row, y) => `${row} ${right.rows[y]}`);
  return textSprite(rows, left.ink, { ...right.accents, ...left.accents });
}

export function guide(look: Look): GuideEntry[] {
  const scene = createScene(USUAL_FIELD, look);
  const { fire, house, dragon, kaiju, titan } = PORTRAITS[scene.pixels ? "pixels" : "lines"]();
  const { points } = TUNING;
  return [
    { sprite: figure(scene, "plane"), name: "You", note: "always flying" },
    { sprite: fire, name: "Fire", note: `${points.hit} a hit, ${points.fireOut} when out` },
    { sprite: smoulder(scene), name: "Spark", note: "douse it, or it catches" },
    { sprite: house, name: "House", note: `${points.house} if it is saved` },
    { sprite: dragon, name: "Dragon", note: `starts fires; ${points.dragon}` },
    { sprite: kaiju, name: "Kaiju", note: `hurls fireballs; ${points.kaiju}` },
    { sprite: titan, name: "Titan", note: "soak it when it is open" },
    { sprite: crates(scene), name: "Power-ups", note: "retardant, or speed" },
  ];
}
