export type Attack = "sparks" | "fireball" | "eruption";

// Distances are in the columns and rows of an 80x22 field, fire sizes in hits of water.
export const TUNING = {
  planes: 3,
  plane: {
    /** Columns a second. */
    speed: 13,
    /** Columns that it needs between itself and an edge to turn toward it. */
    turnRoom: 3,
    /** Ticks between drops. */
    reload: 45,
    /** A press this many ticks before the tank is full still drops. */
    earlyPress: 6,
    /** Ticks that a new plane cannot be hit for. */
    safety: 150,
    /** Whether its pilot can. It always turns at an edge. */
    canTurn: true,
    /** Columns to each side in which the land can be seen, or 0 for all of it. */
    sight: 0,
  },
  /** Rows a second. */
  fallSpeed: 17,
  /** Columns beyond a fire's edge at which a load still hits it. */
  splash: { water: 1, retardant: 2.5 },
  fire: {
    /** The sizes of a level's 1, 2 and 3. */
    starts: [2.5, 5, 7],
    /** The size of a new fire. */
    spark: 1.2,
    /** The size from which it warns. */
    danger: 7.75,
    max: 10,
    /** Size a second. */
    growth: 0.1,
    /** Average ticks between new fires. */
    outbreak: 1020,
    /** Columns that a new fire keeps from the others. */
    gap: 6,
    /** Columns beyond its edge that a fire scorches. */
    heat: 2,
    /** Scorching is slow, so it is worked out only once in this many ticks. */
    scorchTicks: 10,
    /** Ticks of heat that destroy each. */
    endures: { tree: 1200, house: 1500 },
    /** Size that every fire gains from a load that misses. */
    fedByMiss: 0,
    /** Whether one that is put out throws a spark to each side, unless it came from one. */
    lastSparks: false,
  },
  spread: {
    /** The size from which a fire throws sparks. */
    from: 2.5,
    /** Ticks between two sparks to one side, in still air. */
    every: 780,
    /** Columns a second of wind that add that rate again downwind, and take it away upwind. */
    wind: 4,
    /** Columns from a fire to the tree that it throws at. */
    leap: { min: 7, max: 12 },
    /** Ticks that a spark smoulders before its tree catches. */
    warning: 270,
    /** Columns from a spark at which a load puts it out. */
    reach: 4,
  },
  /** Columns each way that a load wets, and the ticks that it lasts. */
  firebreak: { reach: 4.5, lasts: 1200 },
  /** Where the forest is counted, a fire of this size scorches at the full rate. */
  forest: { fiercest: 10 },
  tank: {
    /** Whatever the level says, or 0 for no such limit. */
    mostLoads: 0,
    /** Hits that a scooped load is worth. */
    heft: 2,
    /** Ticks of each part of a scoop. */
    dive: 20,
    skim: 10,
    climb: 20,
    /** Ticks in which it loses a load, or 0 where it is tight. */
    leak: 0,
  },
  /** Hits in a row for each step of the multiplier, its most, and for each charge of retardant. */
  streak: { step: 4, most: 4, charge: 8 },
  titan: {
    arrives: 150,
    /** In each phase. */
    hits: 8,
    /** The attacks of each phase, which take turns. */
    phases: [["sparks"], ["fireball", "sparks"], ["eruption"]] as Attack[][],
    /** How many trees each attack throws at. */
    sparks: { sparks: 3, fireball: 2, eruption: 3 },
    /** Ticks of each stance. */
    stances: { rising: 60, shut: 110, aiming: 90, open: 300, sinking: 60 },
  },
  /** What a script can do. Ticks that its wind holds, and the most that its rain lasts. */
  script: { gust: 900, rain: 1200 },
  /** It sets in at par, so that no stage can be held open. */
  drought: {
    /** Ticks from one degree of it to the next, or 0 where there is none. */
    deepens: 900,
    /** Size a second that it adds to every fire's growth, times the square of its degree. */
    growth: 0.01,
  },
  /** Ticks past par at which a stage is lost, unless the level has a limit. 0 turns off both. */
  overtime: 36_000,
  wind: {
    /** Columns a second, at most, where the level says `wind: 1`. */
    speed: 6,
    /** Columns a second gained each second. */
    change: 2.5,
    /** Fewest and most ticks before it shifts. */
    steady: { min: 420, max: 720 },
  },
  dragon: {
    /** The tick at which it sets out. */
    arrives: 120,
    hits: 5,
    /** Columns a second. */
    speed: 9,
    dartSpeed: 42,
    /** Ticks that a dodge lasts, and from its start to the next. */
    dart: 14,
    winded: 120,
    /** Ticks from the start of a breath to the fire, and from then to the next breath. */
    breath: 80,
    rest: 270,
  },
  kaiju: {
    arrives: 60,
    hits: 7,
    /** Columns a second. */
    speed: 4,
    /** Columns. */
    range: 30,
    /** Ticks of each part of a throw. */
    windUp: 40,
    flight: 80,
    burst: 15,
    rest: 170,
    /** Columns between the middles of a burst and a plane that it destroys. */
    blast: 4.5,
    /** The chance that it aims where the plane is, and not where it is going. */
    directAim: 0.5,
  },
  /** Columns a second of a monster that is driven off. */
  fleeSpeed: 20,
  powerUp: {
    /** Ticks before the first, between two, and before one vanishes. */
    first: 120,
    every: 780,
    lasts: 300,
    /** Columns behind the plane. */
    behind: { min: 14, max: 22 },
    /** Columns from the plane's middle at which one is caught. */
    reach: 5,
    charges: 2,
    maxCharges: 6,
    /** Hits that one charge is worth against a monster. */
    sting: 3,
    boostTicks: 600,
    /** Multiplies the plane's speed and its rate of reloading. */
    boost: 1.5,
  },
  points: {
    hit: 10,
    fireOut: 100,
    monsterHit: 50,
    dragon: 500,
    kaiju: 1000,
    titan: 3000,
    spark: 25,
    doubleDrop: 50,
    powerUp: 50,
    /** For each second under par, each percent of loads on target, and each house. */
    second: 50,
    percent: 10,
    house: 250,
    /** For each percent of the forest that is saved. */
    forest: 20,
  },
  /** Seconds: a base, and more for each hit that fires need, each scoop and each hit on the titan. */
  par: {
    base: 30,
    perHit: 4,
    perScoop: 8,
    perTitanHit: 4,
    spread: 10,
    /** A script's fires are fought as they come, so they count for this share, and up to a limit. */
    script: { share: 0.5, most: 180 },
  },
  /** Ticks of each closing scene, and between the lines of the tally. */
  pause: { crashed: 100, burnt: 170, saved: 270, tallyLine: 40 },
  /** Multipliers of growth (and of spread, and of the harm to the forest) and of how often fires break out. */
  difficulty: {
    easy: { growth: 0.65, outbreaks: 0.6 },
    normal: { growth: 1, outbreaks: 1 },
    hard: { growth: 1.3, outbreaks: 1.6 },
  },
  rush: {
    /** In place of the usual ones. */
    pause: { crashed: 60, burnt: 90, saved: 45 },
    /** Ticks for which a new stage stands still while the planes fly on. */
    calm: 90,
    /** Multiplies the pay for hits, fires and sparks, so that a stage counts before it is cleared. */
    wage: 3,
    /** When a fire has got away: the size that rain cuts all down to, and the ticks that it lasts. */
    cloudburst: { size: 4, lasts: 180 },
  },
  /** What each plane after the first adds to a multiplier of 1. */
  crew: { growth: 0.4, outbreaks: 0.5, toughness: 0.6, supplies: 0.5, endurance: 1 },
  /** Each plane after the first doubles up to this many of the fires that are lit together. */
  reserve: 4,
  /** Ticks within which two planes must hit one fire. */
  doubleDrop: 45,
  /** Added on each lap to the multipliers of the plane's speed and of growth. */
  lap: { speed: 0.1, growth: 0.2 },
};

export type Tuning = typeof TUNING;

/** Revision 1, by where it differs. */
export const TUNING_1: Tuning = { ...TUNING, drought: { deepens: 0, growth: 0 }, overtime: 0 };
