import type { Rush } from "../../engine/game.ts";
import { mix } from "../../graphics/noise.ts";
import { generate } from "./generate.ts";
import type { Tuning } from "./tuning.ts";

const STAGES = 8;

export const rush: Rush<Tuning> = {
  budget: 200,
  instructions: [],
  stages: (seed) => Array.from({ length: STAGES }, (_, index) => generate(mix(seed, index))),
  twists: [],
};
