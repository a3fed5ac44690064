import { REJECT, withValue } from "../automaton.js";
import { sequence } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** The values between the lowest and the highest in a row or column add up to `sum`. */
export interface Sandwich {
  type: "sandwich";
  cells: readonly number[];
  sum: number;
}

const BEFORE = 0;
const AFTER = 1;
/** The states from here up are between the crusts, and add | the values taken | their sum: 10 bits |. */
const INSIDE = 2;

export const sandwich: ConstraintRule<Sandwich> = {
  type: "sandwich",
  read: (fields) => ({ cells: fields.rowOrColumn(), sum: fields.integer("sum") }),
  lower: ({ cells, sum }, { size }) => [
    sequence(cells, ["sandwich", sum], size, {
      step(state, value) {
        const isCrust = value === 1 || value === size;
        if (state === BEFORE) return isCrust ? INSIDE : BEFORE;
        if (state === AFTER) return isCrust ? REJECT : AFTER;
        const total = (state - INSIDE) & 1023;
        if (isCrust) return total === sum ? AFTER : REJECT;
        const taken = withValue((state - INSIDE) >> 10, value, size);
        return taken === REJECT || total + value > sum ? REJECT : INSIDE + (taken << 10) + total + value;
      },
      accepts: (state) => state === AFTER,
    }),
  ],
  draw: ({ cells, sum }, pen) => pen.outside(cells, `${sum}`),
};
