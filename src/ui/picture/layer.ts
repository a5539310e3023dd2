// A picture is laid out seldom and drawn often. Laying out gives layers, which are cheap to draw.
import { type Frame, paste } from "../../graphics/frame.ts";

export type Layer = (frame: Frame) => void;

export function stillLayer(picture: Frame, x: number, y: number): Layer {
  return (frame) => paste(frame, picture, x, y);
}

export function drawLayers(frame: Frame, layers: readonly Layer[]): void {
  for (const layer of layers) layer(frame);
}
