/** Widths and heights are those of the field. Plain numbers with no unit are multipliers. */
export const TUNING = {
  lives: 3,
  extraLifeScore: 1500,
  /** A D's points are for its armour. It is an A after that. */
  points: { A: 10, B: 20, C: 30, D: 20, S: 20, charging: 50, mite: 40, flyer: 30, bomb: 5 },
  /** It rises by one for so many hits in a row, and falls by one at a miss. */
  multiplier: { hits: 5, most: 4 },
  /** Points for each ten percent of a wave's shots that hit. */
  accuracyPoints: 20,
  /** Only so much comes in a wave, and only so many bombs pay, so that dawdling earns nothing. */
  mostAWave: { saucers: 12, paidBombs: 40, reinforcements: 12 },
  /** Whether a level's `time-limit` counts. */
  hasTimeLimit: true,
  /** Ticks between the last kill, or a landing, and the end of the stage. */
  closingTicks: 110,

  cannon: {
    /** Widths a second. */
    speed: 0.268,
    /** Heights a second. */
    shotSpeed: 0.938,
    /** Least ticks from one shot to the next, so that one press at close range fires once. */
    shotGap: 18,
    /** Ticks without fire after a miss or a hit on a shield. */
    missDelay: 16,
    /** Ticks for which a press waits for the gun. It also bridges the gaps of auto-repeat. */
    triggerMemory: 10,
    /** Ticks from a death to the next cannon, while everything stands still. */
    deathTicks: 90,
    /** Ticks in which a new cannon cannot be hurt. */
    safeTicks: 120,
  },

  march: {
    /** Widths a second, divided by the number of aliens. */
    speed: 0.536,
    lastAlienRightward: 1.5,
    /** Ticks that the march stops for at each kill. */
    killHalt: 16,
    /** Least ticks between drops, or a few far-flung aliens would land at once. */
    dropGap: 60,
    /** Drops from the start to the landing, by wave. Later waves repeat all but the first. */
    startDrops: [11, 8, 6, 5, 5, 5, 4, 4, 4],
  },

  bombs: {
    /** Heights a second. */
    speed: 0.313,
    fastSpeed: 0.391,
    /** Bombs are fast with this many aliens or fewer. */
    fastAliens: 8,
    /** Columns sideways for each row that a slanted bomb falls. */
    slant: 1,
    /** Ticks without fire at the start, and after a new cannon appears. */
    holdFire: 48,
    /** From each score on, how many ticks old every bomb must be before the next. */
    reload: [
      { score: 0, ticks: 144 },
      { score: 300, ticks: 48 },
      { score: 1100, ticks: 33 },
      { score: 2100, ticks: 24 },
      { score: 3100, ticks: 21 },
    ],
    /** In its place under a multiplier, where the score says little about how far one has come. */
    steadyReload: 60,
    /** The columns, of 11, that the second and third gun take in turn. The first aims. */
    plungerColumns: [1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8],
    squigglyColumns: [11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10],
    /** A bomb from a low alien falls slowly enough to take this many ticks, so it can be dodged. */
    leastFlight: 48,
    /** Aliens below this row hold fire. */
    lowestRow: 17,
    /** How far apart, in columns, a shot and a bomb can be and still meet. */
    meetingWidth: 0.75,
    /** The chance that a bomb also breaks each shield cell beside and below the one it hits. */
    splinter: 0.5,
  },

  charge: {
    /** Ticks between charges, on average. */
    interval: 540,
    warningTicks: 66,
    /** Heights a second. */
    speed: 0.3,
    /** Widths a second. Less than the cannon's speed, so it can be outrun. */
    steering: 0.17,
    /** The row from which a charger flies straight. */
    commitRow: 15,
    /** Aliens below this row stay in the formation. */
    lowestRow: 13,
    /** Most aliens out of the formation at once. */
    most: 3,
    /** Columns, and rows, a tick on the way home. */
    homing: { x: 1.2, y: 0.2 },
  },

  saucer: {
    /** Ticks between saucers, counted while the top of the field is clear. */
    interval: 1536,
    leastAliens: 8,
    /** Columns past the field's edge at which one starts and ends, out of sight in any window. */
    runUp: 14,
    /** Width in columns, speed in widths a second. */
    kinds: {
      barge: { points: 50, width: 9, speed: 0.14 },
      saucer: { points: 100, width: 7, speed: 0.179 },
      raider: { points: 150, width: 7, speed: 0.24 },
      dart: { points: 300, width: 5, speed: 0.3 },
    },
  },

  /** The halves of a splitter. They spring a hop to each side, in columns, and fall from there. */
  mites: { spring: 6, springSpeed: 0.4, speed: 0.2, width: 3 },

  /** `power` is the hits that one shot deals, and `fan` the columns a row that each one leans. */
  weapons: {
    rapid: { ticks: 540, inAir: 4, gap: 12, power: 1, fan: [0] },
    spread: { ticks: 540, inAir: 1, gap: 18, power: 1, fan: [0, -0.6, 0.6] },
    lance: { ticks: 420, inAir: 1, gap: 18, power: 3, fan: [0] },
  },
  /** `reach` is in columns from the barrel, and `aside` is how far off a script drops one. */
  capsules: { speed: 0.22, reach: 5, restTicks: 120, most: 3, aside: 12 },

  boss: {
    parts: {
      hull: { hits: 1, points: 0 },
      plate: { hits: 2, points: 20 },
      gun: { hits: 4, points: 100 },
      laser: { hits: 7, points: 150 },
      core: { hits: 9, points: 500 },
    },
    /** For a hit that leaves the part standing. */
    hitPoints: 5,
    /** It moves seldom and far, since each move redraws all of it. */
    step: { ticks: 108, columns: 3, perDrop: 10 },
    /** Ticks for a first look at it, before it opens fire. */
    graceTicks: 120,
    /** Ticks between attacks, and how long each is shown before it comes. */
    reload: { gun: 90, laser: 420, core: 170 },
    warningTicks: { gun: 36, core: 48, laser: 84 },
    beam: { ticks: 42, width: 3 },
    /** Where a gun's bomb may land, in columns from the cannon. A miss by a hop catches a careless dodge. */
    scatter: [-12, -6, -6, 0, 0, 6, 6, 12],
    /** Where a core's bombs land, in columns from the cannon. A hop fits between them. */
    volley: [-14, 0, 14],
    /** Most columns sideways for each row that an aimed bomb falls. */
    mostSlant: 2.5,
    /** An escort never marches faster than this many aliens would. */
    escortPace: 20,
    /** Ticks that it takes to go down, before the usual close. */
    wreckTicks: 150,
  },

  flyers: {
    /** Columns a tick along the path, on which a row counts as two. */
    speed: 0.36,
    /** Columns of path between two flyers, and before the first of a row. */
    spacing: 14,
    lead: 30,
    width: 5,
    /** For hitting them all. It comes with a life. */
    perfectPoints: 2000,
  },

  coop: {
    /**
     * For one to four players. `toughness` is the kills that thin a formation by one, and the hits
     * that count as one on a boss. `halt` is the share of the halt at a kill, and `more` is added
     * to the bombs, chargers and capsules allowed.
     */
    odds: [
      { toughness: 1, march: 1, attack: 1, bossAttack: 1, halt: 1, more: 0 },
      { toughness: 1.9, march: 1.1, attack: 1.4, bossAttack: 1.5, halt: 0.5, more: 2 },
      { toughness: 2.8, march: 1.2, attack: 1.7, bossAttack: 2, halt: 0.25, more: 3 },
      { toughness: 3.7, march: 1.3, attack: 2, bossAttack: 2.5, halt: 0.25, more: 4 },
    ],
    /** Gaps are filled only in a formation of at least this many. */
    leastToFill: 6,
    /** For shooting a charger that dives at another cannon. */
    savePoints: 100,
    /** To each player and for each player, when no cannon was hit in a wave. */
    teamPoints: 100,
  },

  /** In place of the usual numbers. */
  rush: {
    lives: 5,
    closingTicks: 24,
    wreckTicks: 48,
    holdFire: 100,
    /** For clearing a wave, times its number. */
    bounty: 100,
    /** Rows by which a landing is thrown back. */
    repulse: 6,
  },

  /** Rules that only a daily's twist turns on. */
  twists: { hasRicochet: false, hasLastWords: false, hasGuidedShots: false, hasChains: false },

  /** How fast aliens march, how often they attack, and how fast bombs and chargers fall. */
  difficulty: {
    easy: { march: 0.75, attack: 0.6, fall: 0.85 },
    normal: { march: 1, attack: 1, fall: 1 },
    hard: { march: 1.25, attack: 1.4, fall: 1.2 },
  },
  /** Added to each of those for every lap, up to `most` laps. */
  lap: { gain: 0.12, most: 6 },
};

export type Tuning = typeof TUNING;
export type Odds = Tuning["coop"]["odds"][number];
export type SaucerKind = keyof Tuning["saucer"]["kinds"];

/** Revision 1, by where it differs. */
export const TUNING_1: Tuning = {
  ...TUNING,
  mostAWave: {
    saucers: Number.MAX_SAFE_INTEGER,
    paidBombs: Number.MAX_SAFE_INTEGER,
    reinforcements: 0,
  },
  hasTimeLimit: false,
};
