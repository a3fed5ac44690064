// What a path remembers once it has needed a nested chain. A search for the smallest proof then finds many others, and
// takes long. A step that is no harder than one already taken leaves the rating as it is, so the arguments of the last
// search are tried again first. The binding carries the plan from one step of a path to the next.
//
// Where a rating runs out of work, a path that someone reads goes on in a hurry: any argument is better than a guess.

import { Table } from "./arrays";
import { Technique } from "./techniques";

const MAX_ARGUMENTS: i32 = 128;
/** In a hurry, a search ends once it has this many. */
const ENOUGH_ARGUMENTS: i32 = 32;
/** In the place of the plan's rating, above any that a step can have. */
const HURRY: i32 = 1000;

@unmanaged
class Plan {
  /** The hardest rating since the first nested chain, or 0 before that. */
  rating: i32;
  technique: Technique;
  reach: i32;
  next: i32;
  count: i32;
}

export const PLAN_BYTES: i32 = offsetof<Plan>() + MAX_ARGUMENTS * 12;
/** A Plan, then three words for each argument, from the smallest: its rank, its subject and its conclusion. */
export const PLAN = memory.data(PLAN_BYTES, 16);
export const plan = changetype<Plan>(PLAN);
const ARGUMENTS = changetype<Table<i32>>(PLAN + offsetof<Plan>());

@inline
export function plannedRank(index: i32): i32 {
  return ARGUMENTS[3 * index];
}

@inline
export function plannedSubject(index: i32): i32 {
  return ARGUMENTS[3 * index + 1];
}

@inline
export function plannedConclusion(index: i32): i32 {
  return ARGUMENTS[3 * index + 2];
}

export function forgetPlan(): void {
  plan.rating = plan.next = plan.count = 0;
}

export function hurry(): void {
  plan.rating = HURRY;
}

@inline
export function isHurried(): bool {
  return plan.rating == HURRY;
}

@inline
export function hasEnoughPlanned(): bool {
  return isHurried() && plan.count >= ENOUGH_ARGUMENTS;
}

export function startPlan(technique: Technique, reach: i32): void {
  plan.technique = technique;
  plan.reach = reach;
  plan.next = plan.count = 0;
}

function indexOfConclusion(conclusion: i32): i32 {
  let index = 0;
  while (index < plan.count && plannedConclusion(index) != conclusion) index++;
  return index;
}

/** The rank of the planned argument for a conclusion, or the largest number. */
export function rankPlannedFor(conclusion: i32): i32 {
  const index = indexOfConclusion(conclusion);
  return index < plan.count ? plannedRank(index) : i32.MAX_VALUE;
}

/** Keeps the best argument for each conclusion. */
export function addToPlan(rank: i32, subject: i32, conclusion: i32): void {
  let index = min(indexOfConclusion(conclusion), MAX_ARGUMENTS - 1);
  if (index == plan.count) plan.count++;
  else if (plannedRank(index) <= rank) return;
  for (; index && plannedRank(index - 1) > rank; index--) {
    for (let word = 3 * index; word < 3 * index + 3; word++) ARGUMENTS[word] = ARGUMENTS[word - 3];
  }
  ARGUMENTS[3 * index] = rank;
  ARGUMENTS[3 * index + 1] = subject;
  ARGUMENTS[3 * index + 2] = conclusion;
}
