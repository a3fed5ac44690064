import { pairsAlong, relation } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** A black dot: one of two cells is `value` times the other. */
export interface Ratio {
  type: "ratio";
  cells: readonly number[];
  /** By default 2. */
  value?: number;
}

export const ratio: ConstraintRule<Ratio> = {
  type: "ratio",
  read: (fields) => ({
    cells: fields.cells({ least: 2, most: 2 }),
    value: fields.integer("value", { least: 1, fallback: 2 }),
  }),
  lower: ({ cells, value }, { size }) =>
    pairsAlong(
      cells,
      relation(["ratio", value], size, (a, b) => a === b * value || b === a * value),
    ),
  draw: ({ cells, value }, pen) => pen.dot(cells, "ink", value !== 2 && value),
};
