// Picks masks whose union is small: the one search behind subsets, fish and the type 3 uniqueness patterns.
// Call `clearMasks`, `offerMask` for each, `startPicking`, then `pickNext` until it says no.

import { Table } from "./arrays";
import { bit, countOf, lowest } from "./bits";
import { spend } from "./work";

const MASKS = changetype<Table<u32>>(memory.data(32 * 4, 16));
// For each depth: the indexes not yet tried, those picked before it, and their union.
const UNTRIED = changetype<Table<u32>>(memory.data(32 * 4, 16));
const PICKED = changetype<Table<u32>>(memory.data(32 * 4, 16));
const UNIONS = changetype<Table<u32>>(memory.data(32 * 4, 16));

let offered: u32 = 0;
let width: i32 = 0;
let picks: i32 = 0;
let depth: i32 = 0;

/** The indexes of the last pick. */
export let picked: u32 = 0;
/** Their union, with the seed. */
export let union: u32 = 0;

/** Starts a search for unions of exactly `unionSize` bits. */
export function clearMasks(unionSize: i32): void {
  offered = 0;
  width = unionSize;
}

/** A mask with fewer than `least` bits is passed over: it belongs to a simpler pattern. */
@inline
export function offerMask(index: i32, mask: u32, least: i32 = 2): void {
  MASKS[index] = mask;
  offered |= u32(<u32>(countOf(mask) - least) <= <u32>(width - least)) << index;
}

export function startPicking(count: i32, seed: u32 = 0): void {
  spend(32);
  picks = count;
  depth = countOf(offered) < count ? -1 : 0;
  UNTRIED[0] = offered;
  PICKED[0] = 0;
  UNIONS[0] = seed;
}

export function pickNext(): bool {
  if (!picks) {
    picked = 0;
    union = UNIONS[0];
    return depth-- == 0 && countOf(union) == width;
  }
  while (depth >= 0) {
    const untried = UNTRIED[depth];
    if (!untried) {
      depth--;
      continue;
    }
    spend(1);
    const index = lowest(untried);
    UNTRIED[depth] = untried & (untried - 1);
    union = UNIONS[depth] | MASKS[index];
    if (countOf(union) > width) continue;
    picked = PICKED[depth] | bit(index);
    if (depth + 1 < picks) {
      depth++;
      UNTRIED[depth] = offered & (bit(index) - 1);
      PICKED[depth] = picked;
      UNIONS[depth] = union;
    } else if (countOf(union) == width) return true;
  }
  return false;
}
