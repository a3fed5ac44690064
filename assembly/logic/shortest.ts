// The length of the shortest forcing chain in the graph, and where such chains start. This is far quicker than a
// search from each candidate: 64 assumptions spread at once, one to a bit, and each goes only half the way, since
// an assumption fails as soon as it makes some candidate both true and false.

import { Table } from "./arrays";
import { MAX_CANDIDATES, cellOf, hasSeveral } from "./bits";
import { hopCount, hopFrom, hopTo, hopVia, nodeAt, nodeCount } from "./graph";
import { digitsAt } from "./position";
import { mustStop, spend } from "./work";

/** For each candidate, the assumptions that make it true within the last radius, this one and the next. */
const SPREAD = changetype<Table<u64>>(memory.data(MAX_CANDIDATES * 3 * 8, 16));
const BEFORE: i32 = 0;
const NOW: i32 = 1;
const NEXT: i32 = 2;

/** For each candidate, the facts in its shortest chain, or 0 if other candidates have shorter ones. */
const LENGTHS = changetype<Table<i32>>(memory.data(MAX_CANDIDATES * 4, 16));

@inline
export function chainLengthFrom(candidate: i32): i32 {
  return LENGTHS[candidate];
}

/** Moves on one radius. False if nothing has spread. */
function advance(): bool {
  let added: u64 = 0;
  for (let i = 0; i < nodeCount; i++) {
    const at = 3 * nodeAt(i);
    added |= SPREAD[at + NEXT] ^ SPREAD[at + NOW];
    SPREAD[at + BEFORE] = SPREAD[at + NOW];
    SPREAD[at + NOW] = SPREAD[at + NEXT];
  }
  return added != 0;
}

/** Assumes the 64 nodes from `first` on. Returns the facts in their shortest chain, or 0 if that is past `limit`. */
function spreadBatch(first: i32, limit: i32): i32 {
  for (let i = 0; i < nodeCount; i++) {
    const at = 3 * nodeAt(i);
    SPREAD[at + NOW] = 0;
    SPREAD[at + NEXT] = u64(<u32>(i - first) < 64 && hasSeveral(digitsAt(cellOf(nodeAt(i))))) << (i - first);
  }
  for (let radius = 0; 4 * radius <= limit && advance() && !mustStop(); radius++) {
    let shorter: u64 = 0;
    let longer: u64 = 0;
    for (let hop = 0, end = hopCount; hop < end; hop++) {
      const from = 3 * hopFrom(hop);
      const makingViaTrue = SPREAD[3 * hopVia(hop) + NOW];
      const makingFromTrue = SPREAD[from + NOW];
      shorter |= SPREAD[from + BEFORE] & makingViaTrue;
      longer |= makingFromTrue & makingViaTrue;
      SPREAD[3 * hopTo(hop) + NEXT] |= makingFromTrue;
    }
    spend(hopCount + nodeCount);
    if (!longer) continue;
    const facts = 4 * radius + (shorter ? 0 : 2);
    for (let rest = shorter ? shorter : longer; rest; rest &= rest - 1) LENGTHS[nodeAt(first + <i32>ctz(rest))] = facts;
    return facts <= limit ? facts : 0;
  }
  return 0;
}

/** The facts in the shortest chain, or 0 if there is none within `limit`. */
export function shortestChain(limit: i32): i32 {
  for (let i = 0; i < nodeCount; i++) LENGTHS[nodeAt(i)] = 0;
  let shortest = 0;
  for (let first = 0; first < nodeCount; first += 64) {
    const facts = spreadBatch(first, shortest ? shortest : limit);
    if (facts) shortest = facts;
  }
  return shortest;
}
