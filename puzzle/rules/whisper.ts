import { pairsAlong, relation } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** Neighbours on the line differ by at least `difference`. */
export interface Whisper {
  type: "whisper";
  cells: readonly number[];
  /** By default, half the number of values, rounded up. */
  difference?: number;
}

const usualDifference = (size: number): number => Math.ceil(size / 2);

export const whisper: ConstraintRule<Whisper> = {
  type: "whisper",
  read: (fields, { size }) => ({
    cells: fields.path({ least: 2 }),
    difference: fields.integer("difference", { fallback: usualDifference(size) }),
  }),
  lower: ({ cells, difference }, { size }) =>
    pairsAlong(
      cells,
      relation(["apart", difference], size, (a, b) => Math.abs(a - b) >= difference),
    ),
  draw: ({ cells, difference }, pen) =>
    pen.line(cells, "green", { note: difference !== usualDifference(pen.geometry.size) && difference }),
};
