// What a literal of the last trial rests on.

import { lengthOf } from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { asFalse, asTrue, saysFalse, subjectOf } from "../../shared/literal";
import { Table } from "../arrays";
import { candidateOf, cellOf, lowest } from "../bits";
import { savedDigitsAt } from "../position";
import { spend } from "../work";
import { ALIVE, MAX_NODES, candidateAt, firstMember, hasNode, memberAt, nodeOf } from "./net";
import { Inner, LIVE, MADE_TRUE, REASONS, TIMES, assumed, emptied, lastNode, tryNode } from "./trial";

/** The literals that `listCauses` last found, and those that `walkProof` did. */
export const CAUSES = changetype<Table<u16>>(memory.data(MAX_NODES * 2, 16));
export const PROOF = changetype<Table<u16>>(memory.data(MAX_NODES * 2 * 2, 16));
/** For each literal of a node, the last walk that met it. */
const VISITS = changetype<Table<u32>>(memory.data(MAX_NODES * 2 * 4, 16));

let visit: u32 = 0;
let causeCount: i32 = 0;

/** As in REASONS. A true literal that is the goal of a proof is `lastNode`, as the last of the emptied choice. */
@inline
export function reasonFor(literal: i32, isGoal: bool): i32 {
  return isGoal && !saysFalse(literal) ? emptied : REASONS[literal];
}

/** Blames what the trial had done to a cell by then: the digit that it had given it, or else those struck. */
function blameCell(cell: i32, time: u16): void {
  const first = causeCount;
  for (let rest = savedDigitsAt(cell); rest; rest &= rest - 1) {
    const node = nodeOf(candidateOf(cell, lowest(rest)));
    if (hasNode(MADE_TRUE, node) && TIMES[asTrue(node)] < time) {
      causeCount = first;
      CAUSES[causeCount++] = <u16>asTrue(node);
      return;
    }
    if (hasNode(ALIVE, node) && !hasNode(LIVE, node) && TIMES[asFalse(node)] < time) {
      CAUSES[causeCount++] = <u16>asFalse(node);
    }
  }
}

/** Fills CAUSES, and counts them. */
export function listCauses(literal: i32, isGoal: bool): i32 {
  const node = subjectOf(literal);
  const reason = reasonFor(literal, isGoal);
  causeCount = 0;
  if (!saysFalse(literal)) {
    for (let at = firstMember(max(reason, 0)); at < firstMember(reason + 1); at++) {
      if (memberAt(at) != node && hasNode(ALIVE, memberAt(at))) CAUSES[causeCount++] = <u16>asFalse(memberAt(at));
    }
    return causeCount;
  }
  for (let i = 0; reason < 0 && i < lengthOf(~reason) && causeCount < MAX_NODES - 32; i++) {
    spend(4);
    if (memberOf(~reason, i) != cellOf(candidateAt(node))) blameCell(memberOf(~reason, i), TIMES[literal]);
  }
  if (!causeCount) CAUSES[causeCount++] = <u16>asTrue(reason < 0 ? assumed : reason);
  return causeCount;
}

/** Fills PROOF with a literal and all that it rests on, and counts them. */
export function walkProof(goal: i32): i32 {
  let count = 1;
  PROOF[0] = <u16>goal;
  VISITS[goal] = ++visit;
  for (let i = 0; i < count; i++) {
    for (let j = 0, causes = listCauses(PROOF[i], i == 0); j < causes; j++) {
      if (VISITS[CAUSES[j]] != visit) PROOF[count++] = CAUSES[j];
      VISITS[CAUSES[j]] = visit;
    }
  }
  spend(2 * count);
  return count;
}

/** The size of the proof that a node is false in the position last entered, or 0 if this kind of chain finds none. */
export function refute(node: i32, inner: Inner): i32 {
  const size = tryNode(node, inner);
  return size && inner == Inner.Dynamic ? walkProof(asTrue(lastNode)) + walkProof(asFalse(lastNode)) : size;
}
