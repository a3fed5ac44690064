// The primitives that are no house and no cage, each handed to the propagator that suits it.

import { MAX_CELLS } from "../board/input";
import { otherAt, otherCount, size } from "../board/layout";
import { DISTINCT, LINEAR, PAIR, cellOf, detailOf, kindOf, lengthOf, weightOf } from "../board/primitives";
import { addTask } from "./agenda";
import { listDiffering } from "./differing";
import { ADDS_UP, ALL_DIFFER, draftEquation, keepEquation, setHead, setTerm } from "./equations";
import { allocate } from "./heap";
import { clearMemo } from "./memo";
import { findJointSums, offerMember } from "./plain/joint-sums";
import { addTerm, finishLinear, largestTeam, startLinear } from "./propagators/bounds";
import { addPairTasks, clearPairs, tiePair, tieUnequal } from "./propagators/pairs";
import { clearSequences, sealSequences, studySequence } from "./propagators/sequences";
import { isLearning } from "./strike";
import { detailOfReason } from "./trail";
import { isLate, spend } from "./work";

/** u8 a cell. All are 0 between uses. */
const SEEN = memory.data(MAX_CELLS, 16);

/** The tasks of Linears and Sequences, which are the same whatever the clues, each with its primitive (i32 each). */
let tasks: usize = 0;
let taskCount: i32 = 0;
/** The most cells in one of these primitives. */
export let longestOther: i32 = 0;

function keepTask(task: i32, primitive: i32): void {
  store<i32>(tasks + (taskCount << 3), task);
  store<i32>(tasks + (taskCount++ << 3), primitive, 4);
}

/** False if it has more cells than there are values, or once it `isLate`. */
function studyDistinct(primitive: i32): bool {
  spend(lengthOf(primitive) * 4);
  if (lengthOf(primitive) > size || isLate) return false;
  for (let i = 1; i < lengthOf(primitive); i++) {
    for (let j = 0; j < i; j++) tieUnequal(cellOf(primitive, j), cellOf(primitive, i));
  }
  return true;
}

function greatestCommonDivisor(a: i32, b: i32): i32 {
  return b ? greatestCommonDivisor(b, a % b) : a;
}

/** False if its weights cannot make its total, or once it `isLate`. */
function studyLinear(primitive: i32): bool {
  const length = lengthOf(primitive);
  let divisor = abs(weightOf(primitive, 0));
  for (let i = 1; i < length; i++) divisor = greatestCommonDivisor(abs(weightOf(primitive, i)), divisor);
  spend(length * 8);
  if (detailOf(primitive) % divisor || isLate) return false;
  const total = detailOf(primitive) / divisor;
  const linear = startLinear(length);
  for (let i = 0; i < length; i++) addTerm(linear, cellOf(primitive, i), weightOf(primitive, i) / divisor);
  const bounds = finishLinear(linear, total);
  // One team has one weight, which is now 1 or -1.
  const cage = largestTeam == length ? draftEquation() : 0;
  if (cage) {
    for (let i = 0; i < length; i++) setTerm(cage, i, cellOf(primitive, i));
    setHead(cage, weightOf(primitive, 0) < 0 ? -total : total, length, ADDS_UP | ALL_DIFFER);
    keepEquation();
  } else {
    keepTask(bounds, primitive);
  }
  return true;
}

function repeatsCell(primitive: i32): bool {
  let repeats = false;
  for (let i = 0; i < lengthOf(primitive); i++) {
    if (load<u8>(SEEN + cellOf(primitive, i))) repeats = true;
    store<u8>(SEEN + cellOf(primitive, i), 1);
  }
  for (let i = 0; i < lengthOf(primitive); i++) store<u8>(SEEN + cellOf(primitive, i), 0);
  return repeats;
}

/** False if one of them can plainly not be met. */
export function studyOthers(): bool {
  taskCount = longestOther = 0;
  if (!otherCount) return true;
  tasks = allocate(otherCount << 3);
  listDiffering();
  clearMemo(otherCount * 2);
  clearPairs();
  clearSequences();
  // In this order, because each kind gains from knowing which cells differ.
  for (let i = 0; i < otherCount; i++) if (kindOf(otherAt(i)) == DISTINCT && !studyDistinct(otherAt(i))) return false;
  for (let i = 0; i < otherCount; i++) if (kindOf(otherAt(i)) == PAIR) tiePair(otherAt(i));
  for (let i = 0; i < otherCount; i++) {
    const primitive = otherAt(i);
    if (kindOf(primitive) < LINEAR) continue;
    longestOther = max(longestOther, lengthOf(primitive));
    if (kindOf(primitive) != LINEAR) keepTask(studySequence(primitive, repeatsCell(primitive)), primitive);
    else if (!studyLinear(primitive)) return false;
  }
  sealSequences(longestOther);
  return true;
}

export function addJointSums(): void {
  for (let entry = tasks; entry < tasks + (taskCount << 3); entry += 8) {
    if (kindOf(load<i32>(entry, 4)) == LINEAR) offerMember(detailOfReason(load<i32>(entry)));
  }
  findJointSums();
}

/** They come to no more than the cells and `otherCount` together. */
export function addOtherTasks(isReplaced: (primitive: i32) => bool): void {
  if (!otherCount) return;
  if (isLearning) addPairTasks();
  for (let entry = tasks; entry < tasks + (taskCount << 3); entry += 8) {
    if (!isReplaced(load<i32>(entry, 4))) addTask(load<i32>(entry));
  }
}
