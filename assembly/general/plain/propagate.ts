// Runs every rule on plain masks until none has more to say, the cheap ones first.

import { MAX_CELLS } from "../../board/input";
import { cellCount, otherCount } from "../../board/layout";
import { dismissAll, dismissTask, listenersStart, nextTask, setBytes, wakeWord } from "../agenda";
import { maskOf, setMask } from "../cover";
import { includeCell } from "../differing";
import { runTask, wasExhaustive } from "../propagator";
import { reachOfTies, strikeFromTied } from "../propagators/pairs";
import { candidatesAt, hasSeveral, isRelaxed } from "../singles";
import { NO_REASON } from "../trail";
import { isLate, spend } from "../work";
import { CHANGES, CHANGE_BYTES, MAX_CHANGES, changesEnd, setChangesEnd, writeChange } from "./changes";
import { boundJointSums } from "./joint-sums";
import { balanceLeftovers } from "./leftovers";
import { isSolved, openCells, strikeFromPeers } from "./places";
import { point } from "./pointing";
import { findSubsets, forgetNarrowed, noteNarrowed } from "./subsets";
import { placeHiddenSingles, tallyChanges } from "./tallies";

// What `propagateMasks` returns, unless it is the cell that has no candidate left.
export const SETTLED: i32 = -1;
const FAILED_IN_HOUSE: i32 = -2;
export const FAILED_IN_TASK: i32 = -3;

const WORK_OF_TASK: i32 = 2;

/** u8 a cell: the most candidates with which it can strike something from a single other cell. */
const REACH = memory.data(MAX_CELLS, 16);
/** The addresses of the changes in hand that can strike (u32 each). */
const STRIKING = memory.data(MAX_CHANGES * 4, 16);

let hasTies: bool = false;
let usesJointSums: bool = false;

/** Wakes the tasks of some changes, and lists those changes that can strike. Returns the end of that list. */
@inline
function hear(first: usize, end: usize): usize {
  const stride = setBytes;
  let striking: usize;
  let word = 0;
  do {
    const sets = listenersStart() + word;
    let listeners: u64 = 0;
    let change = first;
    striking = STRIKING;
    do {
      const cell = load<i32>(change);
      listeners |= load<u64>(sets + cell * stride);
      store<u32>(striking, change);
      striking += (<usize>(popcnt(load<u32>(change, 4)) <= load<u8>(cell, REACH))) << 2;
    } while ((change += CHANGE_BYTES) < end);
    wakeWord(word, listeners);
  } while ((word += 8) < stride);
  return striking;
}

/** Singles and pairs, from the changes after `heard`. Returns SETTLED, or the cell that has no candidate left. */
function followChanges(heard: usize, dismissing: bool): i32 {
  do {
    const end = hear(heard, (heard = changesEnd));
    if (dismissing) dismissTask();
    dismissing = false;
    for (let entry = STRIKING; entry < end; entry += 4) {
      const cell = load<i32>(load<u32>(entry));
      const mask = load<u32>(load<u32>(entry), 4);
      if (!maskOf(cell)) return cell;
      if (mask != maskOf(cell)) continue;
      if (!hasSeveral(mask)) strikeFromPeers(cell, mask);
      if (hasTies) strikeFromTied(cell, mask);
    }
  } while (heard != changesEnd);
  return SETTLED;
}

/**
 * It fails once it `isLate`. With `surveying` it also looks for subsets, and once each for pointing, leftovers and joint
 * sums, since a second time finds little.
 */
export function propagateMasks(surveying: bool): i32 {
  let heard = CHANGES;
  let task = NO_REASON;
  let surveys = 0;
  forgetNarrowed();
  while (true) {
    if (heard != changesEnd) {
      const outcome = followChanges(heard, task != NO_REASON && wasExhaustive);
      if (outcome != SETTLED) return outcome;
      heard = changesEnd;
    }
    if ((task = nextTask(true))) {
      spend(WORK_OF_TASK);
      if (runTask(task) || isLate) return FAILED_IN_TASK;
    } else if (heard != CHANGES) {
      setChangesEnd(CHANGES);
      // Nothing reads the tallies of a solution.
      if (isSolved()) return SETTLED;
      tallyChanges(heard);
      if (surveying) noteNarrowed(heard);
      heard = CHANGES;
      if (!placeHiddenSingles()) return FAILED_IN_HOUSE;
    } else {
      if (surveying) findSubsets();
      for (; surveying && surveys < 3 && changesEnd == CHANGES; surveys++) {
        if (!surveys) point();
        else if (surveys == 1) balanceLeftovers();
        else if (usesJointSums && !boundJointSums()) return FAILED_IN_HOUSE;
      }
      if (changesEnd == CHANGES) return SETTLED;
    }
  }
}

export function dropChanges(): void {
  setChangesEnd(CHANGES);
  dismissAll();
}

/** Sets the masks to the candidates. Singles knew no ties, so a solved cell that has one is open until it is followed. */
export function startMasks(thorough: bool): void {
  usesJointSums = thorough && !isRelaxed;
  hasTies = otherCount > 0 && !isRelaxed;
  let end = CHANGES;
  for (let cell = 0; cell < cellCount; cell++) {
    const reach = hasTies ? reachOfTies(cell) : 0;
    store<u8>(cell, max(reach, 1), REACH);
    setMask(cell, candidatesAt(cell));
    if (!reach && !hasSeveral(maskOf(cell))) continue;
    includeCell(openCells, cell);
    writeChange(end, cell, ~0);
    end += CHANGE_BYTES;
  }
  setChangesEnd(end);
}
