import { distinct, impossible, pair, relation } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** No two values on the line are equal or consecutive. */
export interface Nabner {
  type: "nabner";
  cells: readonly number[];
}

export const nabner: ConstraintRule<Nabner> = {
  type: "nabner",
  read: (fields) => ({ cells: fields.cells({ least: 2 }) }),
  lower({ cells }, { size }) {
    if (2 * cells.length - 1 > size) return [impossible(cells[0], size)];
    const apart = relation(["apart", 2], size, (a, b) => Math.abs(a - b) >= 2);
    return [
      distinct(cells),
      ...cells.flatMap((cell, index) => cells.slice(index + 1).map((other) => pair(cell, other, apart))),
    ];
  },
  draw: ({ cells }, pen) => pen.line(cells, "yellow", { anyOrder: true }),
};
