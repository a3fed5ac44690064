import { pairsAlong, relation } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** A white dot: two cells differ by `value`. */
export interface Difference {
  type: "difference";
  cells: readonly number[];
  /** By default 1. */
  value?: number;
}

export const difference: ConstraintRule<Difference> = {
  type: "difference",
  read: (fields) => ({ cells: fields.cells({ least: 2, most: 2 }), value: fields.integer("value", { fallback: 1 }) }),
  lower: ({ cells, value }, { size }) =>
    pairsAlong(
      cells,
      relation(["difference", value], size, (a, b) => Math.abs(a - b) === value),
    ),
  draw: ({ cells, value }, pen) => pen.dot(cells, "paper", value !== 1 && value),
};
