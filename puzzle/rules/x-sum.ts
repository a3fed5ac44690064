import { REJECT, withValue } from "../automaton.js";
import { sequence } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** The first x cells of a row or column add up to `sum`, where x is the first value. */
export interface XSum {
  type: "x-sum";
  cells: readonly number[];
  sum: number;
}

export const xSum: ConstraintRule<XSum> = {
  type: "x-sum",
  read: (fields) => ({ cells: fields.rowOrColumn(), sum: fields.integer("sum") }),
  lower: ({ cells, sum }, { size }) => [
    sequence(cells, ["x-sum", sum], size, {
      // A state is | the values taken | their sum: 10 bits | the cells still to add: 5 bits |.
      step(state, value, place) {
        if (place > 0 && !(state & 31)) return state;
        const taken = withValue(state >> 15, value, size);
        const total = ((state >> 5) & 1023) + value;
        const left = (place ? state & 31 : value) - 1;
        const least = (left * (left + 1)) / 2;
        if (taken === REJECT || total + least > sum || total + left * (size + 1) - least < sum) return REJECT;
        return left && (taken << 15) | (total << 5) | left;
      },
      accepts: (state) => !(state & 31),
    }),
  ],
  draw: ({ cells, sum }, pen) => pen.outside(cells, `${sum}`, "circle"),
};
