import { cycling } from "../line-patterns.js";
import { MAX_SIZE } from "../maxima.js";
import type { ConstraintRule } from "../rule.js";

/** Any `modulus` cells in a row have different remainders. */
export interface Modular {
  type: "modular";
  cells: readonly number[];
  /** By default 3. */
  modulus?: number;
}

export const modular: ConstraintRule<Modular> = {
  type: "modular",
  read: (fields) => ({
    cells: fields.path({ least: 2 }),
    modulus: fields.integer("modulus", { least: 2, most: MAX_SIZE, fallback: 3 }),
  }),
  lower: ({ cells, modulus }, { size }) => cycling(cells, "remainder", size, modulus, (value) => value % modulus),
  draw: ({ cells, modulus }, pen) => pen.line(cells, "teal", { note: modulus !== 3 && modulus }),
};
