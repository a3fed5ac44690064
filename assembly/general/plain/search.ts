// The plain search: guess, propagate, and go back to a copy of the state. It learns nothing but which cells cause
// trouble, and so takes a step about ten times faster than the search with learning.
//
//   state   | tallies | a mask for each cell, from MASKS on | one for each cage | places |

import { cageCount, cellCount, otherCount } from "../../board/layout";
import { TIMED_OUT } from "../../shared/clock";
import { saysFalse } from "../../shared/literal";
import { sealAgenda, setBytes, wake } from "../agenda";
import { MASKS, isLarge, maskOf, setMask } from "../cover";
import { termCountOf, termOf } from "../equations";
import { allocate, heapTop, releaseFrom } from "../heap";
import { addRuleTasks, openCages } from "../model";
import {
  EXHAUSTED,
  FOUND,
  GAVE_UP,
  SECOND_SIDE,
  bitOfStep,
  ownerOfStep,
  pathLength,
  setPathLength,
  setStep,
  stepAt,
  turnPath,
} from "../path";
import { cageAt } from "../propagators/cages";
import { setLearning } from "../strike";
import { addOrderTask } from "../symmetry";
import { isLate, spend } from "../work";
import { keepValues } from "./changes";
import { NO_CHOICE, blame, blameTask, plainChoice, startChoice } from "./choice";
import { listLeftovers } from "./leftovers";
import { startPlaces } from "./places";
import { markPointed } from "./pointing";
import { FAILED_IN_TASK, SETTLED, dropChanges, propagateMasks, startMasks } from "./propagate";
import { startTallies, talliesStart } from "./tallies";

/** While solutions come after fewer dead ends than this, subsets, pointing and leftovers do not pay. */
const SURVEYING_FROM: i32 = 8;

/** How many steps have been taken. */
export let depth: i32 = 0;
/** How many of the steps in PATH are to be retraced. It is at least `pathLength`. */
let retraced: i32 = 0;
/** The end of the first copy of the state, from before any step. Each step on its first side adds one to the heap. */
let rootEnd: usize = 0;
let stateBytes: usize = 0;
/** On a small board with nothing but houses, a guess is cheap, and surveys pay only once the puzzle proves hard. */
let surveysPay: bool = false;

function save(): void {
  memory.copy(allocate(stateBytes), talliesStart, stateBytes);
}

function restore(): void {
  dropChanges();
  releaseFrom(heapTop - stateBytes);
  memory.copy(talliesStart, heapTop, stateBytes);
}

function take(step: i32): void {
  const owner = ownerOfStep(step);
  const value = 1 << bitOfStep(step);
  if (owner < cellCount) {
    keepValues(owner, select<u32>(~value, value, saysFalse(step)));
  } else if (saysFalse(step)) {
    setMask(owner, maskOf(owner) | value);
    wake(owner);
  } else {
    const cage = cageAt(owner - cellCount);
    for (let i = termCountOf(cage); i--;) keepValues(termOf(cage, i), ~value);
  }
}

/** Takes the other side of the last step that has one. False if none has. */
function turnBack(): bool {
  if (!(retraced = depth = turnPath(depth))) return false;
  restore();
  take(stepAt(depth - 1));
  return true;
}

function settleRoot(steps: i32): bool {
  depth = 0;
  retraced = steps;
  const holds = propagateMasks(surveysPay) == SETTLED;
  save();
  rootEnd = heapTop;
  return holds;
}

/** Starts from the candidates, and the first `steps` of PATH. False if there is no solution, or once it `isLate`. */
export function startPlain(thorough: bool, steps: i32): bool {
  setLearning(false);
  if (!addRuleTasks(thorough)) return false;
  surveysPay = thorough || isLarge() || cageCount + otherCount > 0;
  addOrderTask();
  sealAgenda(cellCount + openCages);
  listLeftovers(thorough);
  memory.fill(MASKS + (cellCount << 2), 0, openCages << 2);
  startTallies();
  stateBytes = startPlaces(MASKS + (((cellCount + openCages + 1) >> 1) << 3)) - talliesStart;
  startMasks(thorough);
  startChoice();
  markPointed(0);
  return settleRoot(max(pathLength, steps));
}

/** Goes back to before any step, to follow a new path. A `fact` is a step that holds in every solution. */
export function rewindPlain(fact: i32): void {
  releaseFrom(rootEnd);
  restore();
  if (fact != NO_CHOICE) take(fact);
  settleRoot(pathLength);
}

/** False if that solution was the last. */
export function leavePlainSolution(): bool {
  setPathLength(depth);
  return turnBack();
}

/** Runs to the next solution, or gives up after `patience` dead ends. */
export function searchPlainly(patience: i32): i32 {
  for (let deadEnds = 0; deadEnds < patience;) {
    spend(((<i32>stateBytes) >> 4) + setBytes + (otherCount >> 2));
    const surveying = surveysPay && (!pathLength || deadEnds >= SURVEYING_FROM);
    const outcome = propagateMasks(surveying);
    if (isLate) return TIMED_OUT;
    if (outcome == SETTLED) {
      if (depth >= retraced) {
        const choice = plainChoice();
        if (choice == NO_CHOICE) return FOUND;
        setStep(depth, choice);
      }
      const step = stepAt(depth++);
      if (!(step & SECOND_SIDE)) save();
      take(step);
    } else {
      deadEnds++;
      if (depth) blame(stepAt(depth - 1), outcome);
      if (!turnBack()) return EXHAUSTED;
      if (surveying) markPointed(heapTop);
      if (outcome == FAILED_IN_TASK) blameTask();
    }
  }
  return GAVE_UP;
}
