// Cages that follow from other primitives. Where the cells of a Sequence all differ, as on a renban line, the sets of
// values that it accepts are the combinations of a cage. The search can then ask which values the cells must hold.
// If it accepts each set in every order, the cage says all that it does, and the plain search needs nothing else.

import { otherAt, otherCount, size } from "../board/layout";
import {
  DISTINCT,
  SEQUENCE,
  cellOf,
  fromState,
  kindOf,
  layerOf,
  lengthOf,
  toState,
  valuesOfTransition,
} from "../board/primitives";
import { mustDiffer } from "./differing";
import {
  ALL_DIFFER,
  LISTED,
  draftEquation,
  isKnown,
  keepEquation,
  setHead,
  setList,
  setReplaced,
  setTerm,
} from "./equations";
import { allocate } from "./heap";
import { memoFor } from "./memo";
import { isLate, spend } from "./work";

const MAX_WALKS: i32 = 1024;
/** Of walks times the bytes of their layer. */
const MOST_WORK: i32 = 1 << 20;
const BUCKET_BITS: i32 = 11;
/** Two layers of walks. A walk is the values taken (u32) and the state reached (u32). */
const WALKS = memory.data(2 * MAX_WALKS * 8, 16);
/** A hash table of the walks in the layer that is being made: u16 indexes, from 1. */
const BUCKETS = memory.data(2 << BUCKET_BITS, 16);
/** Stands for a list where there are too many sets, or where every set will do. */
const NO_LIST: usize = 1;

/** Added to the address of a list whose sets are accepted in every order. */
const ANY_ORDER: usize = 2;

/** Adds a walk to a layer of `count`, unless it is there. Returns the new count. */
@inline
function addWalk(layer: usize, count: i32, walk: u64): i32 {
  let bucket = <u32>((walk * 0x9e3779b97f4a7c15) >>> (64 - BUCKET_BITS));
  for (let index: i32; (index = load<u16>(bucket << 1, BUCKETS)); bucket = (bucket + 1) & ((1 << BUCKET_BITS) - 1)) {
    if (load<u64>(layer + ((index - 1) << 3)) == walk) return count;
  }
  store<u16>(bucket << 1, count + 1, BUCKETS);
  store<u64>(layer + (count << 3), walk);
  return count + 1;
}

function setCount(length: i32): i32 {
  let sets = 1;
  for (let i = 0; i < length; i++) sets = (sets * (size - i)) / (i + 1);
  return sets;
}

/** The sets as u32 masks that end with 0, or NO_LIST. */
function listSets(sequence: i32): usize {
  let layer = WALKS;
  let count = 1;
  let order = ANY_ORDER;
  store<u64>(layer, 0);
  for (let i = 0; i < lengthOf(sequence); i++) {
    const nextLayer = layer == WALKS ? WALKS + MAX_WALKS * 8 : WALKS;
    const end = layerOf(sequence, i + 1);
    let nextCount = 0;
    let ways = 0;
    if (count * <i32>(end - layerOf(sequence, i)) > MOST_WORK) return NO_LIST;
    memory.fill(BUCKETS, 0, 2 << BUCKET_BITS);
    for (let walk = layer; walk < layer + (count << 3); walk += 8) {
      for (let next = layerOf(sequence, i); next < end; next += 8) {
        if (fromState(next) != load<i32>(walk, 4)) continue;
        for (let rest = valuesOfTransition(next) & ~load<u32>(walk); rest; rest &= rest - 1) {
          if (nextCount == MAX_WALKS) return NO_LIST;
          ways++;
          nextCount = addWalk(nextLayer, nextCount, ((<u64>toState(next)) << 32) | load<u32>(walk) | (rest & -rest));
        }
      }
    }
    spend(count * size);
    // In every order, each value of a set comes last in one of the ways to it.
    if (ways != nextCount * (i + 1)) order = 0;
    layer = nextLayer;
    count = nextCount;
  }
  if (count == setCount(lengthOf(sequence))) return NO_LIST;
  const list = allocate((count + 1) << 2);
  for (let i = 0; i < count; i++) store<u32>(list + (i << 2), load<u32>(layer + (i << 3)));
  store<u32>(list + (count << 2), 0);
  return list | order;
}

function cellsAllDiffer(primitive: i32): bool {
  for (let i = 1; i < lengthOf(primitive); i++) {
    for (let j = 0; j < i; j++) if (!mustDiffer(cellOf(primitive, i), cellOf(primitive, j))) return false;
  }
  return true;
}

function addCage(primitive: i32, list: usize): void {
  const equation = draftEquation();
  if (!equation) return;
  for (let i = 0; i < lengthOf(primitive); i++) setTerm(equation, i, cellOf(primitive, i));
  if (isKnown(equation, lengthOf(primitive), 0)) return;
  setHead(equation, 0, lengthOf(primitive), list ? ALL_DIFFER | LISTED : ALL_DIFFER);
  setList(equation, list & ~ANY_ORDER);
  setReplaced(equation, list & ANY_ORDER ? primitive : 0);
  keepEquation();
}

/** Appends an equation for each Sequence that has such sets, and for each other Distinct of three or more cells. */
export function addImpliedCages(): void {
  for (let i = 0; i < otherCount && draftEquation() && !isLate; i++) {
    const primitive = otherAt(i);
    const length = lengthOf(primitive);
    if (kindOf(primitive) != SEQUENCE || length < 2 || length >= size || !cellsAllDiffer(primitive)) continue;
    const memo = memoFor(primitive, 1);
    if (!load<u32>(memo)) store<u32>(memo, listSets(primitive));
    if (<usize>load<u32>(memo) != NO_LIST) addCage(primitive, load<u32>(memo));
  }
  for (let i = 0; i < otherCount; i++)
    if (kindOf(otherAt(i)) == DISTINCT && lengthOf(otherAt(i)) > 2) addCage(otherAt(i), 0);
}
