import { equalSums } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** Cells equally far from the middle have one sum, which a middle cell holds. */
export interface Zipper {
  type: "zipper";
  cells: readonly number[];
}

export const zipper: ConstraintRule<Zipper> = {
  type: "zipper",
  read: (fields) => ({ cells: fields.path({ least: 2 }) }),
  lower({ cells }, { size }) {
    const outer = (cells.length - 1) >> 1;
    const middle = cells.slice(outer, cells.length - outer);
    const sums = [];
    for (let at = 0; at < outer; at++) sums.push(...equalSums([cells[at], cells[cells.length - 1 - at]], middle, size));
    return sums;
  },
  draw: ({ cells }, pen) => pen.line(cells, "purple", { middle: true }),
};
