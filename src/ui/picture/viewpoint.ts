/** Who looks at a run. */
export interface Viewpoint {
  /** The seats that are played at this terminal. The same list for as long as it holds. */
  own: readonly number[];
  /** What each seat is called, where there are several. */
  names: readonly string[];
}

export const ALONE: Viewpoint = { own: [0], names: [] };
