// Every node that an inner chain shows to be false in the position last entered, with the size of its proof. The
// static kinds are found for all nodes at once, with sets of nodes.

import { asFalse } from "../../shared/literal";
import { Table } from "../arrays";
import { mustStop, spend } from "../work";
import {
  ALIVE,
  MAX_NODES,
  MAX_NODE_WORDS,
  ONE_NODE,
  STATES,
  addNode,
  aliveIn,
  choiceCount,
  firstMember,
  hasNode,
  memberAt,
  netSize,
  netWords,
  rivalsOf,
  rowOf,
} from "./net";
import { refute, walkProof } from "./proof";
import { Inner, LIVE, MADE_TRUE, tryNode } from "./trial";

/** A size must leave the sign bit of its place in VICTIMS_BY_SIZE clear. */
const MAX_PROOF: i32 = 0x7fff;

/** The nodes with a strong link. */
const LINKED = changetype<Table<u64>>(memory.data(MAX_NODE_WORDS * 8, 16));
// For a linked node that is false: the nodes that are then false after one strong link, and after any number.
const NEXT_FALSE = memory.data(MAX_NODES * MAX_NODE_WORDS * 8, 16);
const ALL_FALSE = memory.data(MAX_NODES * MAX_NODE_WORDS * 8, 16);
/** For a node that is true, all that are then false. */
const FORBIDDEN = memory.data(MAX_NODES * MAX_NODE_WORDS * 8, 16);
const FRONT = changetype<Table<u64>>(memory.data(MAX_NODE_WORDS * 8, 16));
const FURTHER = changetype<Table<u64>>(memory.data(MAX_NODE_WORDS * 8, 16));
const FOUND = changetype<Table<u64>>(memory.data(MAX_NODE_WORDS * 8, 16));
const SIZES = changetype<Table<u16>>(memory.data(MAX_NODES * 2, 16));

const TOTALS = changetype<Table<i32>>(memory.data(MAX_NODES * 4, 16));

/** For a victim of `Inner.DynamicCases`, the choice whose nodes are the cases. */
export const CASES_OF = changetype<Table<u16>>(memory.data(MAX_NODES * 2, 16));
/** Each is its size << 16 | its node, from the smallest. */
export const VICTIMS_BY_SIZE = changetype<Table<i32>>(memory.data(MAX_NODES * 4, 16));

@inline
function unite(into: Table<u64>, from: Table<u64>): void {
  for (let word = 0; word < netWords; word++) into[word] |= from[word];
}

@inline
function empty(set: Table<u64>): void {
  for (let word = 0; word < netWords; word++) set[word] = 0;
}

function link(node: i32, partner: i32): void {
  const next = rowOf(NEXT_FALSE, node);
  const rivals = rivalsOf(partner);
  const kept = -u64(hasNode(LINKED, node));
  for (let word = 0; word < netWords; word++) next[word] = (next[word] & kept) | (rivals[word] & ALIVE[word]);
  addNode(LINKED, node);
}

function findStrongLinks(): void {
  empty(LINKED);
  spend(choiceCount);
  for (let choice = 0; choice < choiceCount; choice++) {
    if (aliveIn(choice) != 2) continue;
    let at = firstMember(choice);
    while (!hasNode(ALIVE, memberAt(at))) at++;
    const partner = STATES[choice] - 2 * ONE_NODE - memberAt(at);
    link(memberAt(at), partner);
    link(partner, memberAt(at));
  }
}

function noteVictims(word: i32, nodes: u64, proofSize: i32): void {
  for (; nodes; nodes &= nodes - 1) {
    const node = (word << 6) + <i32>ctz(nodes);
    if (!hasNode(FOUND, node) || proofSize < <i32>SIZES[node]) SIZES[node] = <u16>proofSize;
    addNode(FOUND, node);
  }
}

/** Spreads from a false node, one strong link at a time. A rival of it that is false too has a chain. */
function spreadFrom(start: i32): void {
  const all = rowOf(ALL_FALSE, start);
  const rivals = rivalsOf(start);
  const first = rowOf(NEXT_FALSE, start);
  for (let word = 0; word < netWords; word++) {
    all[word] = 0;
    FURTHER[word] = first[word];
  }
  for (let proofSize = 4; ; proofSize += 2) {
    let any: u64 = 0;
    for (let word = 0; word < netWords; word++) {
      const fresh = FURTHER[word] & ~all[word];
      all[word] |= fresh;
      if (fresh & rivals[word]) noteVictims(word, fresh & rivals[word], proofSize);
      const front = fresh & LINKED[word];
      FRONT[word] = front;
      any |= front;
    }
    if (!any) return;
    for (let word = 0; word < netWords; word++) {
      spend(1 + netWords * <i32>popcnt(FRONT[word]));
      for (let rest = FRONT[word]; rest; rest &= rest - 1)
        unite(FURTHER, rowOf(NEXT_FALSE, (word << 6) + <i32>ctz(rest)));
    }
  }
}

function findByChains(): void {
  findStrongLinks();
  for (let word = 0; word < netWords; word++) {
    for (let rest = LINKED[word]; rest; rest &= rest - 1) spreadFrom((word << 6) + <i32>ctz(rest));
  }
}

function listForbidden(node: i32): void {
  const forbidden = rowOf(FORBIDDEN, node);
  const rivals = rivalsOf(node);
  for (let word = 0; word < netWords; word++) forbidden[word] = rivals[word] & ALIVE[word];
  for (let word = 0; word < netWords; word++) {
    spend(1 + netWords * <i32>popcnt(rivals[word] & LINKED[word]));
    for (let rest = rivals[word] & LINKED[word]; rest; rest &= rest - 1) {
      unite(forbidden, rowOf(ALL_FALSE, (word << 6) + <i32>ctz(rest)));
    }
  }
}

/** Puts in FRONT the nodes that every node of a choice forbids. False if there are none. */
function findForbiddenByAll(choice: i32): bool {
  for (let word = 0; word < netWords; word++) FRONT[word] = ~0;
  for (let at = firstMember(choice); at < firstMember(choice + 1); at++) {
    if (!hasNode(ALIVE, memberAt(at))) continue;
    const forbidden = rowOf(FORBIDDEN, memberAt(at));
    let any: u64 = 0;
    for (let word = 0; word < netWords; word++) {
      FRONT[word] &= forbidden[word];
      any |= FRONT[word];
    }
    if (!any) return false;
  }
  return true;
}

/** It needs what `findByChains` has left. */
function findByCases(): void {
  for (let node = 0; node < netSize; node++) if (hasNode(ALIVE, node)) listForbidden(node);
  spend(choiceCount * netWords * 2);
  for (let choice = 0; choice < choiceCount; choice++) {
    if (aliveIn(choice) > 2 && findForbiddenByAll(choice)) unite(FOUND, FRONT);
  }
  for (let word = 0; word < netWords; word++) {
    for (let rest = FOUND[word]; rest; rest &= rest - 1) {
      const node = (word << 6) + <i32>ctz(rest);
      SIZES[node] = <u16>refute(node, Inner.Cases);
    }
  }
}

function findByTrials(): void {
  // What a harmless assumption makes true is harmless too.
  empty(FRONT);
  for (let node = 0; node < netSize && !mustStop(); node++) {
    if (!hasNode(ALIVE, node) || hasNode(FRONT, node)) continue;
    SIZES[node] = <u16>refute(node, Inner.Dynamic);
    if (SIZES[node]) addNode(FOUND, node);
    else unite(FRONT, MADE_TRUE);
  }
}

/** Adds up the proofs, one from each node of a choice, of the victims in FRONT. */
function weighCases(choice: i32): void {
  TOTALS.clear(netSize);
  for (let at = firstMember(choice); at < firstMember(choice + 1); at++) {
    if (!hasNode(ALIVE, memberAt(at))) continue;
    tryNode(memberAt(at), Inner.Dynamic);
    for (let node = 0; node < netSize; node++) if (hasNode(FRONT, node)) TOTALS[node] += walkProof(asFalse(node));
  }
  for (let node = 0; node < netSize; node++) {
    if (!TOTALS[node] || (hasNode(FOUND, node) && <i32>SIZES[node] <= TOTALS[node])) continue;
    addNode(FOUND, node);
    SIZES[node] = <u16>min(TOTALS[node], MAX_PROOF);
    CASES_OF[node] = <u16>choice;
  }
  spend(netSize);
}

/** It needs every trial to end with no contradiction. */
function findByTrialsOfCases(): void {
  for (let node = 0; node < netSize; node++) {
    if (mustStop()) return;
    if (!hasNode(ALIVE, node)) continue;
    tryNode(node, Inner.Dynamic);
    const forbidden = rowOf(FORBIDDEN, node);
    for (let word = 0; word < netWords; word++) forbidden[word] = ALIVE[word] & ~LIVE[word];
  }
  spend(choiceCount * netWords * 2);
  for (let choice = 0; choice < choiceCount && !mustStop(); choice++) {
    if (aliveIn(choice) > 1 && findForbiddenByAll(choice)) weighCases(choice);
  }
}

/** Fills VICTIMS_BY_SIZE and counts them. Each kind must come straight after the one before has found none. */
export function findVictims(inner: Inner): i32 {
  empty(FOUND);
  if (inner == Inner.Chain) findByChains();
  else if (inner == Inner.Cases) findByCases();
  else if (inner == Inner.Dynamic) findByTrials();
  else findByTrialsOfCases();
  let count = 0;
  for (let word = 0; word < netWords; word++) {
    for (let rest = FOUND[word]; rest; rest &= rest - 1) {
      const node = (word << 6) + <i32>ctz(rest);
      if (!SIZES[node]) continue;
      const victim = ((<i32>SIZES[node]) << 16) | node;
      let at = count++;
      for (; at && VICTIMS_BY_SIZE[at - 1] > victim; at--) VICTIMS_BY_SIZE[at] = VICTIMS_BY_SIZE[at - 1];
      VICTIMS_BY_SIZE[at] = victim;
      spend(count - at);
    }
  }
  return count;
}
