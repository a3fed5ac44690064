import { pairsAlong, relation } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** Two cells add up to 5, marked V, or to 10, marked X. */
export interface XV {
  type: "xv";
  cells: readonly number[];
  sum: number;
}

export const xv: ConstraintRule<XV> = {
  type: "xv",
  read: (fields) => ({ cells: fields.cells({ least: 2, most: 2 }), sum: fields.choice("sum", [5, 10]) }),
  lower: ({ cells, sum }, { size }) =>
    pairsAlong(
      cells,
      relation(["sum", sum], size, (a, b) => a + b === sum),
    ),
  draw: ({ cells, sum }, pen) => pen.sign(cells, sum === 5 ? "V" : "X"),
};
