// The techniques that this call may use, in the order in which they are tried. bindings/logic/ladder.ts writes them.
//
//   a rung   | clues suffice | refused | thorough | technique: 8 bits |

import { Table } from "./arrays";
import { Technique } from "./techniques";

const THOROUGH: i32 = 1 << 8;
const REFUSED: i32 = 1 << 9;
const CLUES_SUFFICE: i32 = 1 << 10;

/** u16 each: the count of rungs, the lowest rating that is left to other techniques, then the rungs. */
export const LADDER = memory.data((2 + 2 * Technique.Count) * 2, 16);
const WORDS = changetype<Table<u16>>(LADDER);

// The rungs whose search is under way.
let first: i32 = 0;
let end: i32 = 0;

@inline
export function rungCount(): i32 {
  return WORDS[0];
}

@inline
export function ratingBeyond(): i32 {
  return WORDS[1];
}

@inline
export function techniqueOn(rung: i32): Technique {
  return WORDS[2 + rung] & 255;
}

@inline
export function isThoroughOn(rung: i32): bool {
  return (WORDS[2 + rung] & THOROUGH) != 0;
}

@inline
export function standOn(firstRung: i32, endRung: i32): void {
  first = firstRung;
  end = endRung;
}

function rungOf(technique: Technique): i32 {
  for (let rung = first; rung < end; rung++) if (techniqueOn(rung) == technique) return rung;
  return -1;
}

/** Whether the search under way may give a step of this technique. */
export function isUsed(technique: Technique): bool {
  return rungOf(technique) >= 0;
}

/** Whether a step that the search has just given ends a rating. */
export function isRefused(technique: Technique): bool {
  return (WORDS[2 + max(rungOf(technique), first)] & REFUSED) != 0;
}

/** Sudoku Explainer passes over a few valid patterns, and its ratings depend on that. A thorough rung finds them. */
export function isThorough(): bool {
  return isThoroughOn(first);
}

/** Whether the puzzle has one solution even without its marks, so that a missing candidate was deduced, not given. */
export function cluesSuffice(): bool {
  return (WORDS[2 + first] & CLUES_SUFFICE) != 0;
}
