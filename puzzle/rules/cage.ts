import { invalidPuzzle, quote } from "../describe.js";
import type { Geometry } from "../geometry.js";
import { distinct, plainSum } from "../primitives.js";
import type { Rule } from "../rule.js";

export interface CheckedCage {
  /** Its place in the puzzle's `cages`. */
  index: number;
  sum: number | undefined;
  cells: readonly number[];
}

/** `owners` holds, for each cell, one more than the index of the cage that has it. */
function readCage(cage: unknown, index: number, geometry: Geometry, owners: number[]): CheckedCage {
  const refuse = (fault: string): never => {
    throw invalidPuzzle(`cages[${index}] ${fault}`);
  };
  const { sum, cells } = (cage ?? {}) as Record<string, unknown>;
  if (!Array.isArray(cells) || cells.length === 0) return refuse('needs "cells", a list of cell numbers');
  for (const key in cage as object) {
    if (key !== "sum" && key !== "cells") refuse(`has ${quote(key)}; a cage has "sum" and "cells"`);
  }
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (!Number.isInteger(cell) || cell < 0 || cell >= owners.length) {
      refuse(`lists cell ${quote(cell)}; cells run from 0 to ${owners.length - 1}`);
    }
    if (owners[cell] === index + 1) refuse(`lists ${geometry.name(cell)} twice`);
    if (owners[cell]) refuse(`overlaps cages[${owners[cell] - 1}] at ${geometry.name(cell)}`);
    owners[cell] = index + 1;
  }
  if (sum === undefined || sum === null) return { index, sum: undefined, cells: cells.slice() };
  if (typeof sum === "number" && Number.isInteger(sum) && sum >= 0) return { index, sum, cells: cells.slice() };
  return refuse(`has the sum ${quote(sum)}; expected a whole number, not below 0`);
}

export function readCages(cages: unknown, geometry: Geometry): CheckedCage[] {
  if (cages === undefined) return [];
  if (!Array.isArray(cages)) throw invalidPuzzle(`"cages" must be an array, not ${quote(cages)}`);
  const owners = new Array<number>(geometry.cellCount).fill(0);
  const checked = [];
  for (let index = 0; index < cages.length; index++) checked.push(readCage(cages[index], index, geometry, owners));
  return checked;
}

/** No value twice, and the values add up to the sum if there is one. Even a full cage is no house: ratings say so. */
export const cage: Rule<CheckedCage> = {
  type: "cage",
  lower({ index, sum, cells }) {
    const differ = distinct(cells, { name: "cage", index });
    return sum === undefined ? [differ] : [differ, plainSum(cells, sum)];
  },
  draw: ({ cells, sum }, pen) => pen.cage(cells, sum?.toString()),
};
