// The way to a solution: what singles can do, then the plain search, and for a puzzle that resists it, other ways.
//
// Which search suits a puzzle cannot be told in advance. Boards of up to 81 cells stay with the plain one, which takes
// turns of growing length. After each that has got it nowhere, the relaxed board and the search with learning get a
// turn. On larger boards learning nearly always wins, so it takes over for as long as solutions are hard to find.

import { cellCount } from "../board/layout";
import { TIMED_OUT } from "../shared/clock";
import { narrowCages } from "./combinations";
import { isLarge, maskOf } from "./cover";
import { conflicts, leaveLearntSolution, rewindLearning, searchAndLearn, startLearning } from "./learning";
import {
  EXHAUSTED,
  FOUND,
  GAVE_UP,
  SECOND_SIDE,
  ownerOfStep,
  pathLength,
  progressOf,
  resumeSteps,
  setPathLength,
  setStep,
  stepAt,
  stepFor,
  suspendSteps,
} from "./path";
import { isJigsaw } from "./plain/leftovers";
import { depth, leavePlainSolution, rewindPlain, searchPlainly, startPlain } from "./plain/search";
import { rulesFit, studyRules } from "./rules";
import { allValues, openCell, openCount, placeSingles, relax, unrelax } from "./singles";
import { isLearning } from "./strike";
import { chooseOrderedHouse, findSymmetry, interchangeable, orderedHouse } from "./symmetry";
import { startWeights } from "./weights";
import { isLate } from "./work";

// The plain search counts its time in dead ends.
/** From here the costlier rules pay for being set up. */
const THOROUGH_FROM: i32 = 16;
const FIRST_RESTART: i32 = 50;
const FIRST_TURN: i32 = 1000;
/** With this many open cells, learning takes so long to decide that the plain search gets one short turn first. */
const COSTLY_DECISIONS: i32 = 256;
const LARGE_TURN: i32 = 200;
const LONGEST_TURN: i32 = 1 << 28;
/** This makes a turn of learning about a third as long as the plain one before it. */
const DEAD_ENDS_PER_CONFLICT: i32 = 24;
/** With less progress than this, it is better to start again with the weights than to go on. */
const WORTH_KEEPING: f64 = 0.3;
/** A turn that gets through this share of what lay ahead is followed by another. */
const GOOD_PROGRESS: f64 = 0.15;
/** Learning hands a large board back once its `ease` is this. */
const EASY_RUN: i32 = 32;

let exhausted: bool = false;
let isThorough: bool = false;
/** Whether the relaxed board is known to have a solution. */
let relaxedHolds: bool = false;
/** Goes up with each solution that learning finds, and down with each conflict, but not below 0. */
let ease: i32 = 0;

/** What can be had before any search is set up. False if there is no solution. */
function narrow(): bool {
  while (placeSingles()) if (!narrowCages()) return true;
  return false;
}

/** Sets up a search of the candidates, from the first `length` steps of PATH and the house that they were ordered by. */
export function startSearch(length: i32, house: i32): void {
  // What was being worked out from the rules when time ran out may be incomplete.
  if (isLate) studyRules();
  setPathLength(length);
  exhausted = !(rulesFit && narrow());
  if (exhausted) return;
  startWeights();
  findSymmetry(house);
  isThorough = relaxedHolds = false;
  for (let i = 0; i < length; i++) if (ownerOfStep(stepAt(i)) >= cellCount) isThorough = true;
  exhausted = !startPlain(isThorough, 0);
}

/** With few clues, an early choice of cell or of the ordered house can cost a thousand times what another does. */
function restarts(): bool {
  return !pathLength && (interchangeable != 0 || isJigsaw);
}

function stepsWorthKeeping(): i32 {
  return progressOf(depth) > WORTH_KEEPING ? depth : pathLength;
}

function plainTurn(length: i32): i32 {
  for (let gap = max(FIRST_RESTART, length >> 5); gap < length && restarts(); gap += gap >> 1) {
    const outcome = searchPlainly(gap);
    if (outcome != GAVE_UP) return outcome;
    length -= gap;
    chooseOrderedHouse();
    if (!startPlain(true, 0)) return EXHAUSTED;
  }
  return searchPlainly(length);
}

/**
 * One clue or sum tells values apart, and a search must then refute a bad layout once for each of their orders. So
 * this asks about the rules that only keep cells different, on an empty board. True if even those have no solution.
 */
function relaxedFails(length: i32): bool {
  if (relaxedHolds || pathLength || interchangeable == allValues()) return false;
  const house = orderedHouse;
  relax();
  findSymmetry(-1);
  const outcome = startPlain(true, 0) ? plainTurn(length) : EXHAUSTED;
  unrelax();
  findSymmetry(house);
  relaxedHolds = outcome == FOUND;
  return outcome == EXHAUSTED;
}

function learningTurn(patience: i32): i32 {
  ease = 0;
  return startLearning(!isLarge()) ? searchAndLearn(patience) : EXHAUSTED;
}

function takeTurns(): i32 {
  if (!isThorough) {
    const outcome = searchPlainly(THOROUGH_FROM);
    if (outcome != GAVE_UP) return outcome;
    isThorough = true;
    if (isLarge() && openCount < COSTLY_DECISIONS) return learningTurn(0);
    if (!startPlain(true, stepsWorthKeeping())) return EXHAUSTED;
  }
  let ahead: f64 = 1;
  let outcome: i32;
  let length = isLarge() ? LARGE_TURN : FIRST_TURN;
  for (; (outcome = plainTurn(length)) == GAVE_UP; length = min(length * 4, LONGEST_TURN)) {
    if (isLarge()) return learningTurn(0);
    const aheadBefore = ahead;
    ahead = 1 - progressOf(depth);
    if (!restarts() && ahead < aheadBefore * (1 - GOOD_PROGRESS)) continue;
    const committed = pathLength;
    const steps = restarts() ? 0 : stepsWorthKeeping();
    suspendSteps(steps);
    if (relaxedFails(FIRST_TURN + (length >> 3))) return EXHAUSTED;
    if ((outcome = learningTurn(length / DEAD_ENDS_PER_CONFLICT)) != GAVE_UP) break;
    resumeSteps(steps);
    setPathLength(committed);
    if (!startPlain(true, steps)) return EXHAUSTED;
  }
  return outcome;
}

/** Runs to the next solution, or gives up after `patience` dead ends unless that is 0. */
export function search(patience: i32): i32 {
  let outcome = EXHAUSTED;
  if (!exhausted) outcome = isLearning ? searchAndLearn(patience) : patience ? searchPlainly(patience) : takeTurns();
  return isLate ? TIMED_OUT : outcome;
}

/** Moves past the solution at which the search stands. False if that was the last. */
export function leaveSolution(): bool {
  exhausted = !(isLearning ? leaveLearntSolution() : leavePlainSolution());
  if (exhausted || !isLearning) return !exhausted;
  ease = max(ease + 1 - conflicts, 0);
  if (!isLarge() || ease == EASY_RUN) exhausted = !startPlain(true, 0);
  return true;
}

/**
 * Replaces the path with one that leads to the present solution row by row, so that a count can begin again there.
 * Its neighbours then differ in the last rows alone, and on a large board are found about twice as fast.
 */
export function straightenPath(): void {
  for (let i = 0; i < openCount; i++) setStep(i, stepFor(openCell(i), ctz(maskOf(openCell(i)))));
  setPathLength(openCount);
  startWeights();
  exhausted = !startPlain((isThorough = true), 0);
}

/**
 * Looks for a solution in which a step holds, with all that has been learnt. Only after one has been found.
 * `fact` is a step that has been shown to hold in every solution, or NO_CHOICE.
 */
export function searchWith(step: i32, fact: i32): i32 {
  setStep(0, step | SECOND_SIDE);
  setPathLength(1);
  if (!isLearning) rewindPlain(fact);
  else if (isLarge()) rewindLearning();
  else startPlain(true, 0);
  return search(0);
}
