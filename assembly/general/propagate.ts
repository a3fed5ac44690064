// Runs groups, clauses and tasks until none has more to say, the cheap ones first, and has them explain themselves.

import { MAX_SIZE } from "../board/input";
import { asFalse, negated, subjectOf } from "../shared/literal";
import { dismissAll, dismissTask, nextTask, wake } from "./agenda";
import { LITERALS, isWatched, propagateClauses } from "./clauses";
import { fullMaskOf, ownerOf } from "./cover";
import { allocate } from "./heap";
import { BRIEF, explainTask, hasTrait, runTask, wasExhaustive } from "./propagator";
import {
  BY_CLAUSE,
  BY_GROUP,
  BY_RIVAL,
  FIRST_PROPAGATOR,
  NO_REASON,
  detailOfReason,
  kindOfReason,
  level,
  listMembers,
  propagateGroups,
  timeOf,
  trailAt,
  trailLength,
  undoTo,
} from "./trail";
import { isLate, spend } from "./work";

/** Bytes for every candidate and absence of a unit, and the closing 0. */
export const SHORT_EXPLANATION: i32 = (MAX_SIZE * (MAX_SIZE + 1) + 2) * 2;
const WORK_OF_TASK: i32 = 4;

/** Room for any explanation. */
export let explanationRoom: usize = 0;
/** The trail up to here has been shown to the clauses. */
let shown: i32 = 0;
/** The trail up to here has woken its tasks. */
let heard: i32 = 0;

/** Stops at the first literal that leads to another, so that groups go first again. */
function showTrail(): i32 {
  const length = trailLength;
  let time = shown;
  let conflict = NO_REASON;
  while (time < length) {
    const literal = negated(trailAt(time++));
    if (isWatched(literal) && ((conflict = propagateClauses(literal)) || trailLength != length)) break;
  }
  shown = time;
  return conflict;
}

function wakeTasks(): void {
  for (let time = heard; time < trailLength; time++) wake(ownerOf(subjectOf(trailAt(time))));
  heard = trailLength;
}

/** Runs tasks until one assigns something. Returns the conflict, if any. */
function runTasks(): i32 {
  wakeTasks();
  for (let task: i32; !isLate && (task = nextTask(false));) {
    spend(WORK_OF_TASK);
    const conflict = runTask(task);
    if (conflict) return conflict;
    if (heard == trailLength) continue;
    if (wasExhaustive) {
      wakeTasks();
      dismissTask();
    }
    break;
  }
  return NO_REASON;
}

/** Returns the reason for a conflict, if it comes to one. */
export function propagate(): i32 {
  let conflict = NO_REASON;
  while (!conflict && !(conflict = propagateGroups())) {
    if (shown < trailLength) conflict = showTrail();
    else if ((conflict = runTasks()) || shown == trailLength) break;
  }
  return conflict;
}

export function backtrack(target: i32): void {
  if (target >= level) return;
  undoTo(target);
  dismissAll();
  shown = heard = trailLength;
}

/** `longest` is the most cells that a task has. */
export function clearPropagation(longest: i32): void {
  shown = heard = 0;
  explanationRoom = allocate(SHORT_EXPLANATION + longest * MAX_SIZE * 2);
}

@inline
export function isBrief(reason: i32): bool {
  return kindOfReason(reason) < FIRST_PROPAGATOR || hasTrait(reason, BRIEF);
}

/**
 * The false literals that forced `variable`, or that make a conflict if it is 0, as u16s that end with 0. The list
 * may hold the variable itself. It is written at `scratch` unless it exists already.
 */
export function explain(reason: i32, variable: i32, scratch: usize): usize {
  const kind = kindOfReason(reason);
  const detail = detailOfReason(reason);
  if (kind == BY_CLAUSE) return detail + LITERALS;
  let end = scratch + 2;
  if (kind == BY_RIVAL) store<u16>(scratch, asFalse(<i32>detail));
  else if (kind == BY_GROUP) end = listMembers(<i32>detail, fullMaskOf(<i32>detail), scratch);
  else end = explainTask(reason, variable, variable ? timeOf(variable) : trailLength, scratch);
  store<u16>(end, 0);
  return scratch;
}
