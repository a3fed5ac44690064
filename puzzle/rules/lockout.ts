import { judgedByEnds } from "../line-patterns.js";
import type { ConstraintRule } from "../rule.js";

/** The ends differ by at least `difference`, and the inner values lie strictly outside their range. */
export interface Lockout {
  type: "lockout";
  cells: readonly number[];
  /** By default 4. */
  difference?: number;
}

export const lockout: ConstraintRule<Lockout> = {
  type: "lockout",
  read: (fields) => ({ cells: fields.path({ least: 2 }), difference: fields.integer("difference", { fallback: 4 }) }),
  lower: ({ cells, difference }, { size }) => [
    judgedByEnds(cells, ["lockout", difference], size, {
      ends: (low, high) => high - low >= difference,
      inner: (value, low, high) => value < low || value > high,
    }),
  ],
  draw: ({ cells, difference }, pen) => pen.tether(cells, "diamonds", difference !== 4 && difference),
};
