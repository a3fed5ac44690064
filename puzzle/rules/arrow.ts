import { linear, ones } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** `cells` add up to the bulb's one to three cells, read as a decimal number. */
export interface Arrow {
  type: "arrow";
  bulb: readonly number[];
  cells: readonly number[];
}

const DECIMAL = [1, 10, 100];

export const arrow: ConstraintRule<Arrow> = {
  type: "arrow",
  read: (fields) => ({ bulb: fields.cells({ most: 3 }, "bulb"), cells: fields.path() }),
  lower({ bulb, cells }, { size }) {
    const weights = ones(cells.length);
    for (let place = bulb.length; place--;) weights.push(-DECIMAL[place]);
    return linear(cells.concat(bulb), weights, 0, size);
  },
  draw: ({ bulb, cells }, pen) => pen.arrow(bulb, cells),
};
