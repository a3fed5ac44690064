// Sums of Linears. Two little killers that cross the same boxes cannot both have the lowest values there, so their
// sum has less slack than the two have together. From each tight Linear, this adds the one that leaves the least
// slack, and again, for as long as the sum rules out candidates of an empty board.
//
// A set of members is a u64, in which bit 2i is Linear i, and bit 2i + 1 is that one with every sign turned.

import { MAX_CELLS } from "../../board/input";
import { MAX_HOUSES, cellCount, houseAt, houseCountAt, size } from "../../board/layout";
import { heapTop, releaseFrom } from "../heap";
import { runTask } from "../propagator";
import {
  TERMS,
  TERM_BYTES,
  addTerm,
  cellOfTerm,
  endOfTerms,
  finishLinear,
  hasUnitWeights,
  slackOf,
  startLinear,
  totalFromZero,
  weightOfTerm,
} from "../propagators/bounds";
import { detailOfReason } from "../trail";
import { spend } from "../work";

const MOST_LINEARS: i32 = 32;
const MOST_MEMBERS: u64 = 5;
const MOST_SUMS: i32 = 12;
/** A sum that saves less slack than this seldom pays for its runs. */
const LEAST_SAVING: i32 = 4;

/** For each member, its Linear and its slack (i32 each). */
const MEMBERS = memory.data(MOST_LINEARS * 2 * 8, 16);
/** For each sum, its members (u64) and its task (i32). */
const SUMS = memory.data(MOST_SUMS * 16, 16);
/** i8 a cell: its weight in the sum in hand. */
const WEIGHTS = memory.data(MAX_CELLS, 16);
/** For each house, how many cells that sum adds there, and how many it subtracts (u8 each). */
const IN_HOUSE = memory.data(MAX_HOUSES * 2, 16);

let memberCount: i32 = 0;
let sumsEnd: usize = SUMS;

@inline
function linearOf(member: i32): usize {
  return load<u32>(member << 3, MEMBERS);
}

@inline
function slackOfMember(member: i32): i32 {
  return load<i32>(member << 3, MEMBERS + 4);
}

@inline
function signOf(member: i32): i32 {
  return 1 - ((member & 1) << 1);
}

export function clearJointSums(): void {
  memberCount = 0;
  sumsEnd = SUMS;
}

/** Takes a Linear as a possible member, if it is short, has weights of 1 and -1, and can be met. */
export function offerMember(linear: usize): void {
  if (memberCount == MOST_LINEARS * 2 || !hasUnitWeights(linear)) return;
  if (endOfTerms(linear) > linear + TERMS + size * TERM_BYTES || (slackOf(linear, 0) | slackOf(linear, 1)) < 0) return;
  do {
    store<u32>(memberCount << 3, linear, MEMBERS);
    store<i32>(memberCount << 3, slackOf(linear, memberCount & 1), MEMBERS + 4);
  } while (++memberCount & 1);
}

/** Builds their sum on the heap, fills WEIGHTS and IN_HOUSE, and gives its task. */
function addUp(members: u64): i32 {
  let total = 0;
  memory.fill(WEIGHTS, 0, cellCount);
  memory.fill(IN_HOUSE, 0, MAX_HOUSES * 2);
  for (; members; members &= members - 1) {
    const member = <i32>ctz(members);
    const linear = linearOf(member);
    total += signOf(member) * totalFromZero(linear);
    for (let term = linear + TERMS; term < endOfTerms(linear); term += TERM_BYTES) {
      store<i8>(cellOfTerm(term), load<i8>(cellOfTerm(term), WEIGHTS) + signOf(member) * weightOfTerm(term), WEIGHTS);
    }
  }
  const sum = startLinear(cellCount);
  for (let cell = 0; cell < cellCount; cell++) {
    const weight = <i32>load<i8>(cell, WEIGHTS);
    if (!weight) continue;
    addTerm(sum, cell, weight);
    total += weight;
    for (let i = houseCountAt(cell); i--;) {
      const entry = (houseAt(cell, i) << 1) + <i32>(weight < 0);
      store<u8>(entry, load<u8>(entry, IN_HOUSE) + 1, IN_HOUSE);
    }
  }
  spend(cellCount);
  return finishLinear(sum, total);
}

/** A quick and generous guess at the slack that a member would save in the sum in hand. */
function mostSaved(member: i32): i32 {
  const linear = linearOf(member);
  let saved = 0;
  for (let term = linear + TERMS; term < endOfTerms(linear); term += TERM_BYTES) {
    const cell = cellOfTerm(term);
    const weight = signOf(member) * weightOfTerm(term);
    let most = select(size - 1, 0, weight * load<i8>(cell, WEIGHTS) < 0);
    for (let i = houseCountAt(cell); i--;) {
      most = max(most, <i32>load<u8>((houseAt(cell, i) << 1) + <i32>(weight < 0), IN_HOUSE));
    }
    saved += most;
  }
  return saved;
}

function growFrom(members: u64, slack: i32): void {
  while (popcnt(members) < MOST_MEMBERS && sumsEnd < SUMS + MOST_SUMS * 16) {
    const top = heapTop;
    let promising: u64 = 0;
    addUp(members);
    for (let member = 0; member < memberCount; member++) {
      const needed = max(slack + slackOfMember(member) - (size - 2), LEAST_SAVING);
      if (needed > 2 * size || (members >> (member & ~1)) & 3) continue;
      promising |= (<u64>(mostSaved(member) >= needed)) << member;
    }
    let best: u64 = 0;
    let least = size - 1;
    for (; promising; promising &= promising - 1) {
      const grown = members | (promising & -promising);
      releaseFrom(top);
      const left = slackOf(detailOfReason(addUp(grown)), 0);
      if (left >= least || left > slack + slackOfMember(<i32>ctz(promising)) - LEAST_SAVING) continue;
      least = left;
      best = grown;
    }
    releaseFrom(top);
    if (!best) return;
    // From a known sum on, the way has been gone before.
    for (let sum = SUMS; sum < sumsEnd; sum += 16) if (load<u64>(sum) == best) return;
    store<u64>(sumsEnd, best);
    store<i32>(sumsEnd, addUp(best), 8);
    sumsEnd += 16;
    members = best;
    slack = least;
  }
}

/** From the members that have been offered. */
export function findJointSums(): void {
  for (let member = 0; member < memberCount; member++) {
    if (slackOfMember(member) <= size) growFrom((<u64>1) << member, slackOfMember(member));
  }
}

/** Runs each of them once. False if one cannot be met. */
export function boundJointSums(): bool {
  for (let sum = SUMS; sum < sumsEnd; sum += 16) if (runTask(load<i32>(sum, 8))) return false;
  return true;
}
