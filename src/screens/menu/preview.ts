// The game that plays itself in the main menu.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Game } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { builtInSet } from "../../store/levels/level-files.ts";
import { Playfield } from "../../ui/playfield.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { DemoPlayer } from "../play/demo.ts";

/** It stops when nobody has touched a key for this long, and costs nothing from then on. */
const IDLE_TICKS = 60 * TICKS_PER_SECOND;
const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

export class Preview {
  /** The last one that was pointed at. */
  game: Game | undefined = GAMES[0];
  private area: Rect | undefined;
  private idleTicks = 0;
  private readonly playfield: Playfield;
  private readonly demo: DemoPlayer;

  constructor(private readonly cabinet: Cabinet, private readonly screen: Screen) {
    this.playfield = new Playfield(screen, {
      area: () => this.area ?? NOWHERE,
      ticked: () => {
        this.idleTicks++;
        this.update();
      },
    });
    this.demo = new DemoPlayer(cabinet, this.playfield, () => this.update());
  }

  /**
   * Called as a frame is laid out. Reading levels and dealing a run wait until that frame has gone
   * out, and without an `area` they are never done.
   */
  place(area: Rect | undefined): void {
    const hadArea = !!this.area;
    this.area = area;
    if (area && !hadArea) this.screen.after(0, () => this.update());
    if (area || !hadArea) return;
    this.demo.stop();
    this.demo.set = undefined;
    this.playfield.show(undefined);
  }

  /** A key was pressed. */
  wake(game = this.game): void {
    this.game = game;
    this.idleTicks = 0;
    this.update();
  }

  update(): void {
    const { area, cabinet: { settings, terminal }, demo, game, playfield } = this;
    if (!area || !game) return;
    const isOver = playfield.match?.run.outcome !== "playing" &&
      playfield.match?.isHeldFor(demo) === false;
    if (demo.set?.game !== game || isOver) {
      const set = builtInSet(game);
      // A little way in, a game has more to show than in its first level.
      demo.play(set, { first: Math.floor(set.levels.length / 3), difficulty: "normal" });
    }
    if (!playfield.match) return;
    playfield.match.run.ready = 0;
    const isUnwanted = settings.effects !== "full" || terminal.pacer.isSlow();
    playfield.match.pause(this.screen, isUnwanted || this.idleTicks >= IDLE_TICKS);
  }

  stop(): void {
    this.demo.stop();
  }
}
