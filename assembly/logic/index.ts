// Human solving. The binding writes a board and a ladder of techniques, then makes one of these calls. Nothing is
// carried from one call to the next but what the board's buffers and the plan hold.

import { cellCount } from "../board/layout";
import { TIMED_OUT } from "../shared/clock";
import { Table } from "./arrays";
import { countOf } from "./bits";
import { isBroken } from "./broken";
import { followPlan } from "./forcing";
import { findStep, lowerBound } from "./ladder";
import { forgetPlan, hurry, plan } from "./plan";
import { digitsAt, openCells, readPosition, writePosition } from "./position";
import { recordStep, startRecords } from "./record";
import { forgetQuietRules } from "./rules/quiet";
import { isRefused } from "./rungs";
import { aimAt, applyStep, begin, step } from "./step";
import { Technique } from "./techniques";
import { PATH_ALLOWANCE, extendStep, mustStop, startCall, timedOut, work } from "./work";

export * from "../board/exports";
export { PLAN, PLAN_BYTES } from "./plan";
export { RECORDS } from "./record";
export { LADDER } from "./rungs";
export { SOURCES } from "./touches";
export { RATINGS } from "./techniques";

const enum Outcome {
  Stalled,
  Stepped,
  Full,
  Broken,
}

const NO_CEILING: i32 = 1000;

@unmanaged
class Tally {
  rating: i32;
  /** A technique, or -1. */
  hardest: i32;
  /** The rating up to the first placement, and up to the first step; 0 until then. */
  pearl: i32;
  diamond: i32;
}

/** A Tally, then an i32 for each technique: the count of its steps. */
export const TALLY = memory.data(offsetof<Tally>() + Technique.Count * 4, 16);
const tally = changetype<Tally>(TALLY);
const COUNTS = changetype<Table<i32>>(TALLY + offsetof<Tally>());

let recordAt: i32 = 0;

function start(target: i32, recording: bool = false): void {
  startCall();
  startRecords(recording);
  if (!recording) forgetPlan();
  aimAt(target);
  readPosition();
  forgetQuietRules();
}

function stalled(): i32 {
  return timedOut ? TIMED_OUT : Outcome.Stalled;
}

/** Leaves in ALLOWED what each cell can hold. */
export function listCandidates(): void {
  start(-1);
  writePosition();
}

/** The open cell with the fewest candidates. */
function cellToGuess(): i32 {
  let best = -1;
  for (let cell = 0; cell < cellCount; cell++) {
    if (digitsAt(cell) && (best < 0 || countOf(digitsAt(cell)) < countOf(digitsAt(best)))) best = cell;
  }
  return best;
}

/** After a search that ran out of work: takes the best argument that it had come to, if any. */
function takeWhatWasFound(): bool {
  if (timedOut || plan.next == plan.count) return false;
  hurry();
  extendStep();
  return followPlan() && !mustStop();
}

/**
 * Takes one step on a board that has a solution; if `target` is a candidate, one that settles it. `spent` adds up
 * `workDone` over the path so far, and PLAN is as its last step left it. On a stall the step's `rating` is a lower
 * bound, and its `detail` a cell to guess in.
 */
export function takeStep(target: i32, spent: f64): i32 {
  start(target, true);
  if (!openCells) return Outcome.Full;
  if (findStep(NO_CEILING, spent)) {
    if (spent + work > PATH_ALLOWANCE) hurry();
  } else if (!takeWhatWasFound()) {
    begin(Technique.FullHouse, 0);
    step.rating = lowerBound;
    step.detail = cellToGuess();
    recordAt = recordStep();
    return stalled();
  }
  recordAt = recordStep();
  applyStep();
  writePosition();
  return Outcome.Stepped;
}

/** The offset in RECORDS of the last step. */
export function lastRecord(): i32 {
  return recordAt;
}

/** The work of the last step. */
export function workDone(): i32 {
  return work;
}

/** Takes steps on any board until it is full, stalls or breaks a rule. */
export function settle(): i32 {
  start(-1);
  for (let spent: f64 = 0; !isBroken(); spent += work) {
    if (timedOut) return TIMED_OUT;
    if (!openCells || !findStep(NO_CEILING, spent)) {
      writePosition();
      return openCells ? stalled() : Outcome.Full;
    }
    applyStep();
  }
  return Outcome.Broken;
}

function countStep(): void {
  COUNTS[step.technique] += 1;
  if (step.rating > tally.rating) {
    tally.rating = step.rating;
    tally.hardest = step.technique;
  }
  if (!tally.diamond) tally.diamond = tally.rating;
  if (!tally.pearl && step.placement >= 0) tally.pearl = tally.rating;
}

/** Fills TALLY for a board with one solution. It stalls at the first step above `ceiling`, or of a refused technique. */
export function rate(ceiling: i32): i32 {
  start(-1);
  memory.fill(TALLY, 0, offsetof<Tally>() + Technique.Count * 4);
  tally.hardest = -1;
  for (let spent: f64 = 0; openCells; spent += work) {
    if (spent > PATH_ALLOWANCE) return Outcome.Stalled;
    if (!findStep(ceiling, spent)) {
      tally.rating = max(tally.rating, lowerBound);
      return stalled();
    }
    countStep();
    if (step.rating > ceiling || isRefused(step.technique)) return Outcome.Stalled;
    applyStep();
  }
  return Outcome.Full;
}
