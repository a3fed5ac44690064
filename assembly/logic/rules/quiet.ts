// Remembers where a search of the primitives found nothing. Within a call candidates only go, so their count tells
// whether a primitive's cells have changed since.

import { otherAt, otherCount } from "../../board/layout";
import { MAX_PRIMITIVES, lengthOf } from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { Table } from "../arrays";
import { countOf } from "../bits";
import { digitsAt } from "../position";
import { spend } from "../work";

export const enum RuleScan {
  Filled,
  Filter,
  Pointing,
  Count,
}

/** For each of the others and each scan: one more than that count, or 0. */
const QUIET = changetype<Table<i32>>(memory.data(MAX_PRIMITIVES * RuleScan.Count * 4, 16));

export function forgetQuietRules(): void {
  QUIET.clear(otherCount * RuleScan.Count);
}

function candidateCount(primitive: i32): i32 {
  let count = 0;
  spend(lengthOf(primitive));
  for (let i = 0; i < lengthOf(primitive); i++) count += countOf(digitsAt(memberOf(primitive, i)));
  return count;
}

export function isQuiet(other: i32, scan: RuleScan): bool {
  const count = candidateCount(otherAt(other));
  return !count || QUIET[other * RuleScan.Count + scan] == count + 1;
}

export function markQuiet(other: i32, scan: RuleScan): void {
  QUIET[other * RuleScan.Count + scan] = candidateCount(otherAt(other)) + 1;
}
