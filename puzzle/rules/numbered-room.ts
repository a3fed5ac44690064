import { REJECT } from "../automaton.js";
import { sequence } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** `value` stands at the place in a row or column that the first cell names. */
export interface NumberedRoom {
  type: "numbered-room";
  cells: readonly number[];
  value: number;
}

export const numberedRoom: ConstraintRule<NumberedRoom> = {
  type: "numbered-room",
  read: (fields) => ({ cells: fields.rowOrColumn(), value: fields.integer("value") }),
  lower: ({ cells, value: wanted }, { size }) => [
    sequence(cells, ["numbered-room", wanted], size, {
      // The state is the first value. The line holds `wanted` once, so it stands nowhere else.
      step(state, value, place) {
        const named = state || value;
        return (place + 1 === named) === (value === wanted) ? named : REJECT;
      },
      accepts: () => true,
    }),
  ],
  draw: ({ cells, value }, pen) => pen.outside(cells, pen.symbol(value), "diamond"),
};
