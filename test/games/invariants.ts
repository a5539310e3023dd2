// For each shipped game, makes a check that is shown every tick's state and names an actor that has
// left the field or got stuck.

/** In Escape, where a monster is once a trap has taken it. */
const FALLEN = -1;

const within = (value, low, high) => value >= low && value <= high;

/** Says whether `name` has had the same value for more than `limit` calls. */
function stillness() {
  const seen = new Map();
  return (name, value, limit) => {
    const last = seen.get(name);
    const ticks = last?.value === value ? last.ticks + 1 : 0;
    seen.set(name, { value, ticks });
    return ticks > limit;
  };
}

export const INVARIANTS = {
  firefighter() {
    const isStuck = stillness();
    return ({ phase, planes, fires, loads, tick }) => {
      if (![...planes, ...fires].every(({ x }) => within(x, 0, 80))) {
        return "a plane or a fire is off the field";
      }
      if (!loads.every(({ y }) => within(y, 0, 22))) return "water fell through the ground";
      for (const { seat, x, downAt, lives } of planes) {
        if (isStuck(`plane ${seat}`, downAt === null ? x : tick, 10)) {
          return "a plane hangs in the air";
        }
        const isDue = lives > 0 && phase === "flying";
        if (isStuck(`wreck ${seat}`, isDue ? downAt ?? tick : -tick, 200)) {
          return "a plane never returns";
        }
      }
      if (isStuck("scene", phase === "flying" ? tick : phase, 900)) return `"${phase}" never ends`;
    };
  },
  invaders() {
    const isStuck = stillness();
    return ({ phase, cannons, aliens, bombs, mites, tick }) => {
      const actors = [...cannons, ...aliens, ...aliens.flatMap(({ flight }) => flight ?? [])];
      if (!actors.every(({ x }) => within(x, 0, 80))) {
        return "a cannon or an alien is off the field";
      }
      if (
        ![...bombs, ...mites, ...cannons.flatMap(({ shots }) => shots)].every(({ y }) =>
          within(y, -2, 24)
        )
      ) {
        return "a shot flew on for ever";
      }
      if (isStuck("march", aliens.reduce((sum, { x, y }) => sum + x + y * 100, 0) || tick, 600)) {
        return "the march stopped";
      }
      if (isStuck("scene", phase === "playing" ? tick : phase, 900)) return `"${phase}" never ends`;
    };
  },
  pacmaze() {
    const isStuck = stillness();
    return ({ level: { rows }, phase, eaters, ghosts, tick }) => {
      const glyphAt = ({ tile }) =>
        rows[Math.floor(tile / rows[0].length)]?.[tile % rows[0].length] ?? "#";
      if ([...eaters, ...ghosts].some((actor) => glyphAt(actor) === "#")) {
        return "someone is in a wall or outside";
      }
      for (const [index, { tile, mode, seat }] of ghosts.entries()) {
        // A player may leave a ghost standing.
        if (seat !== undefined) continue;
        if (isStuck(`tile ${index}`, mode === "waiting" ? tick : tile, 600)) {
          return `ghost ${index} stands still`;
        }
        const isOnItsWay = mode === "eyes" || mode === "leaving";
        if (isStuck(`mode ${index}`, isOnItsWay ? mode : tick, 1200)) {
          return `ghost ${index} never arrives`;
        }
      }
      if (isStuck("scene", phase === "playing" ? tick : phase, 900)) return `"${phase}" never ends`;
    };
  },
  escape() {
    const isStuck = stillness();
    return ({ room, position: { player, monsters, turn, fate } }) => {
      const standing = monsters.filter((square) => square !== FALLEN);
      const walkers = fate === "inside" ? [player, ...standing] : standing;
      if (walkers.some((square) => (room.tiles[square] ?? "#") === "#")) {
        return "someone is in a wall or outside";
      }
      if (isStuck("turn", turn, 1500)) return "the player cannot move";
    };
  },
};
