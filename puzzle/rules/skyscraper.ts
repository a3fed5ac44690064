import { REJECT } from "../automaton.js";
import { sequence } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** `count` values of a row or column exceed all before them. */
export interface Skyscraper {
  type: "skyscraper";
  cells: readonly number[];
  count: number;
}

export const skyscraper: ConstraintRule<Skyscraper> = {
  type: "skyscraper",
  read: (fields) => ({ cells: fields.rowOrColumn(), count: fields.integer("count") }),
  lower: ({ cells, count }, { size }) => [
    sequence(cells, ["skyscraper", count], size, {
      // A state is the number seen times 32, plus the highest. Values differ, so the highest of k is at least k.
      step(state, value, place) {
        const [seen, highest] = [state >> 5, state & 31];
        if (value === highest || Math.max(value, highest) <= place) return REJECT;
        return value < highest ? state : seen < count ? ((seen + 1) << 5) | value : REJECT;
      },
      accepts: (state) => state >> 5 === count,
    }),
  ],
  draw: ({ cells, count }, pen) => pen.outside(cells, `${count}`, "square"),
};
