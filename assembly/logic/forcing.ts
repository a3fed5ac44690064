// Nishio, multiple and dynamic chains. Either one assumption leads to a contradiction, or every one of a set of
// cases, of which one must hold, leads to the same fact. The step is the one with the smallest proof.

import { MAX_SIZE } from "../board/input";
import { cellCount, houseCell, houseCountAt } from "../board/layout";
import { asFalse, asTrue, negated, subjectOf } from "../shared/literal";
import { Table } from "./arrays";
import { MAX_CANDIDATES, bit, candidateOf, cellOf, countOf, digitOf, hasSeveral, lowest, saysTrue } from "./bits";
import { Fact, addProof, isPoolHalfFull, proofSize } from "./facts";
import { Form } from "./forms";
import { houseOf, membershipAt, placeOf } from "./geometry";
import { Branch, Reach, branchFrom, forgetBranches } from "./implications";
import { areLemmasHalfFull } from "./nested/lemmas";
import { buildNet } from "./nested/net";
import { pointToRecords, recordLemma } from "./nested/tell";
import { ARGUMENT_LEMMAS, lemmaCount, startArgument, weigh, weighAlone } from "./nested/weigh";
import {
  addToPlan,
  hasEnoughPlanned,
  plan,
  plannedConclusion,
  plannedRank,
  plannedSubject,
  rankPlannedFor,
  startPlan,
} from "./plan";
import { digitsAt, markDigitsScanned, placesOf, savePosition, staleDigits } from "./position";
import { isRecording } from "./record";
import { isThorough, isUsed } from "./rungs";
import { DigitScan } from "./scans";
import { addCell, addCells, addHouse, begin, conclude, hasTarget, isWanted, step } from "./step";
import { NESTING_RATING, Technique, baseRating, lengthRating, mostFacts } from "./techniques";
import { mustStop, spend } from "./work";

const NONE: i32 = i32.MAX_VALUE;

const CASES = changetype<Table<Branch>>(memory.data(MAX_SIZE * 4, 16));
let caseCount: i32 = 0;

// For each literal, while cases are compared: a stamp that counts the cases that reach it, and its latest fact.
const STAMPS = changetype<Table<i32>>(memory.data(MAX_CANDIDATES * 2 * 4, 16));
const LATEST = changetype<Table<Fact>>(memory.data(MAX_CANDIDATES * 2 * 4, 16));
let stamp: i32 = 0;

let reach: Reach = Reach.Static;
/** The size of the best proof, then its form in two bits. */
let bestRank: i32 = NONE;
let bestSubject: i32 = 0;
let bestConclusion: i32 = 0;
/** Whether other arguments than the best go into the plan. */
let isPlanning: bool = false;
/** No argument of a higher rank is of use. */
let bar: i32 = NONE;

@inline
function isNested(): bool {
  return reach > Reach.Patterns;
}

/** What a reach adds to a technique's lowest rating. Both kinds of inner dynamic chain are one depth of the scale. */
export function depthRating(depth: Reach): i32 {
  return NESTING_RATING * max(0, min(depth, Reach.InnerDynamic) - Reach.InnerChains);
}

function startingRating(technique: Technique): i32 {
  return baseRating(technique) + depthRating(reach);
}

function addCase(literal: i32): void {
  CASES[caseCount++] = branchFrom(literal, bar >> 2);
}

/** The digits of a cell, or the places of a digit in a house. */
function casesOf(form: Form, subject: i32): u32 {
  return form == Form.Cell ? digitsAt(subject) : placesOf(subject >> 5, digitOf(subject));
}

function listCases(form: Form, subject: i32): void {
  if (isPoolHalfFull() || areLemmasHalfFull()) forgetBranches(reach);
  caseCount = 0;
  if (form == Form.Contradiction) addCase(subject);
  else if (form == Form.Either) {
    addCase(asTrue(subject));
    addCase(asFalse(subject));
  } else {
    for (let rest = casesOf(form, subject); rest; rest &= rest - 1) {
      const cell = form == Form.Cell ? subject : houseCell(subject >> 5, lowest(rest));
      addCase(asTrue(candidateOf(cell, form == Form.Cell ? lowest(rest) : digitOf(subject))));
    }
  }
}

/** The end of a branch's facts, without the one that made a contradiction. */
@inline
function soundEnd(branch: Branch): Fact {
  return branch.clash ? branch.last : branch.end;
}

/** Stamps the literals that all cases reach, and joins their facts by `twin`, from the last case to the first. */
function matchCases(): void {
  stamp += MAX_SIZE + 1;
  for (let i = 0; i < caseCount; i++) {
    const end = soundEnd(CASES[i]);
    let count = 0;
    for (let fact = changetype<Fact>(CASES[i].first); fact != end; fact = fact.next, count++) {
      if (i && STAMPS[fact.literal] != stamp + i) continue;
      STAMPS[fact.literal] = stamp + i + 1;
      fact.twin = i ? LATEST[fact.literal] : null;
      LATEST[fact.literal] = fact;
    }
    spend(count);
  }
}

function rankOf(literal: i32, form: Form): i32 {
  let least = 0;
  for (let fact: Fact | null = LATEST[literal]; fact; fact = fact.twin) least += fact.depth;
  if ((least << 2) + form > bar) return NONE;
  let total = 0;
  if (isNested()) {
    const limit = min(bar, rankPlannedFor(literal)) >> 2;
    for (let fact: Fact | null = LATEST[literal]; fact && least <= limit; fact = fact.twin) {
      least -= fact.depth;
      least += weighAlone(fact, limit - least);
    }
    return least > limit ? NONE : (least << 2) + form;
  }
  for (let fact: Fact | null = LATEST[literal]; fact; fact = fact.twin) total += proofSize(fact);
  return (total << 2) + form;
}

function keep(rank: i32, subject: i32, conclusion: i32): void {
  bestRank = rank;
  bestSubject = subject;
  bestConclusion = conclusion;
  bar = rank;
  if (!isPlanning) return;
  // An argument that is somewhat too long may be short enough by the time that the plan comes to it.
  const tenths = max(plan.rating - startingRating(plan.technique), lengthRating(rank >> 2));
  bar = isNested() ? (mostFacts(tenths + 1) << 2) + 3 : 3 * rank;
}

function tryCases(form: Form, subject: i32): void {
  listCases(form, subject);
  matchCases();
  let improved = false;
  const end = soundEnd(CASES[0]);
  for (let fact = changetype<Fact>(CASES[0].first); fact != end; fact = fact.next) {
    const literal = <i32>fact.literal;
    if (STAMPS[literal] != stamp + caseCount || !isWanted(literal)) continue;
    const rank = rankOf(literal, form);
    // Among equals from the same cases, a placement goes before an elimination.
    if (rank < bestRank || (rank == bestRank && improved && saysTrue(literal) && !saysTrue(bestConclusion))) {
      keep(rank, subject, literal);
      improved = true;
    }
    if (isPlanning && rank <= bar && rank != NONE) addToPlan(rank, subject, literal);
  }
}

function weighClash(one: Fact, other: Fact): i32 {
  startArgument();
  const first = weigh(one, bar >> 2);
  return first + weigh(other, (bar >> 2) - first);
}

function tryContradiction(literal: i32): void {
  if (!isWanted(negated(literal))) return;
  listCases(Form.Contradiction, literal);
  const clash = CASES[0].clash;
  if (!clash) return;
  const facts = isNested() ? weighClash(clash, CASES[0].last) : proofSize(clash) + proofSize(CASES[0].last);
  const rank = (facts << 2) + Form.Contradiction;
  if (rank < bestRank) keep(rank, literal, negated(literal));
  if (isPlanning && rank <= bar) addToPlan(rank, literal, negated(literal));
}

/** Tries each house in which this cell is the digit's first place. */
function tryHouses(cell: i32, digit: i32): void {
  for (let i = 0; i < houseCountAt(cell); i++) {
    const membership = membershipAt(cell, i);
    const places = placesOf(houseOf(membership), digit);
    if (hasSeveral(places) && lowest(places) == placeOf(membership))
      tryCases(Form.House, (houseOf(membership) << 5) | digit);
  }
}

function tryCell(cell: i32, digits: u32): void {
  const count = countOf(digitsAt(cell));
  const dynamic = reach >= Reach.Dynamic;
  if (count < 2 || (count == 2 && reach == Reach.Static && !isThorough())) return;
  for (let rest = digitsAt(cell) & digits; rest && !mustStop(); rest &= rest - 1) {
    const candidate = candidateOf(cell, lowest(rest));
    if (reach != Reach.Static) {
      tryContradiction(asTrue(candidate));
      tryContradiction(asFalse(candidate));
    }
    if (dynamic && count > 2) tryCases(Form.Either, candidate);
    if (dynamic || (reach == Reach.Static && isUsed(Technique.RegionForcingChain))) tryHouses(cell, lowest(rest));
  }
  if (dynamic || (reach == Reach.Static && isUsed(Technique.CellForcingChain))) tryCases(Form.Cell, cell);
}

/** The fact that a branch of the best argument ends in, or null. A contradiction has two branches from one case. */
function goalOf(form: Form, branch: i32): Fact | null {
  if (form == Form.Contradiction) return branch ? CASES[0].last : CASES[0].clash;
  let goal = changetype<Fact>(CASES[branch].first);
  while (goal != CASES[branch].end && <i32>goal.literal != bestConclusion) goal = goal.next;
  return goal == CASES[branch].end ? null : goal;
}

/** Puts the best argument in `step`. Returns how many lemmas it has. */
function describe(technique: Technique): i32 {
  const form = bestRank & 3;
  listCases(form, bestSubject);
  if (form == Form.Contradiction && !CASES[0].clash) {
    // The branch was forgotten, and has grown again to a lesser depth.
    forgetBranches(reach);
    CASES[0] = branchFrom(bestSubject, NONE);
  }
  if (mustStop()) return 0; // the branches may be cut short, and the ladder drops the step
  const branches = form == Form.Contradiction ? 2 : caseCount;
  startArgument();
  for (let i = 0; i < branches && isNested(); i++) {
    const goal = goalOf(form, i);
    if (goal) weigh(goal, NONE);
  }
  for (let i = 0; i < lemmaCount && isRecording; i++) recordLemma(ARGUMENT_LEMMAS[i]);

  begin(reach == Reach.Static && form == Form.House ? Technique.RegionForcingChain : technique, 0);
  step.rating = startingRating(step.technique) + lengthRating(bestRank >> 2);
  step.variant = form;
  step.detail = bestSubject;
  conclude(bestConclusion);
  if (form == Form.House) {
    addHouse(bestSubject >> 5);
    addCells(bestSubject >> 5, casesOf(form, bestSubject));
  } else addCell(form == Form.Cell ? bestSubject : cellOf(form == Form.Either ? bestSubject : subjectOf(bestSubject)));
  for (let i = 0; i < branches; i++) {
    const goal = goalOf(form, i);
    if (goal) addProof(changetype<Fact>(CASES[form == Form.Contradiction ? 0 : i].first), goal, i);
  }
  if (lemmaCount) pointToRecords();
  return lemmaCount;
}

function startSearch(nextReach: Reach): void {
  reach = nextReach;
  bestRank = bar = NONE;
  stamp = 0;
  STAMPS.clear(cellCount << 6);
  savePosition();
  forgetBranches(reach);
}

/**
 * `technique` names the step, except that a static argument over a house is a region forcing chain. Inner chains need
 * `buildNet` first.
 */
export function findForcingChain(technique: Technique, nextReach: Reach): bool {
  startSearch(nextReach);
  isPlanning = !hasTarget() && (isNested() || (plan.rating > 0 && reach >= Reach.Dynamic));
  if (isPlanning) startPlan(technique, reach);
  const digits = reach == Reach.OneDigit ? staleDigits(DigitScan.Nishio) : ~0;
  for (let cell = 0; cell < cellCount && !mustStop(); cell++) {
    tryCell(cell, digits);
    if (isPlanning && hasEnoughPlanned()) break;
  }
  if (bestRank == NONE && reach == Reach.OneDigit) markDigitsScanned(DigitScan.Nishio);
  const hit = bestRank != NONE && !mustStop();
  if (hit) describe(technique);
  else if (bestRank != NONE && !isPlanning) {
    // The search was cut short, and a path may yet take what it has.
    startPlan(technique, reach);
    addToPlan(bestRank, bestSubject, bestConclusion);
  }
  return hit;
}

function isUndecided(candidate: i32): bool {
  const digits = digitsAt(cellOf(candidate));
  return hasSeveral(digits) && (digits & bit(digitOf(candidate))) != 0;
}

/** Tries one argument of the plan in the position as it is now. */
function retry(index: i32): void {
  const form = plannedRank(index) & 3;
  const subject = plannedSubject(index);
  if (!isUndecided(subjectOf(plannedConclusion(index)))) return;
  if (form == Form.Contradiction) tryContradiction(subject);
  else if (form == Form.Either ? isUndecided(subject) : hasSeveral(casesOf(form, subject))) tryCases(form, subject);
}

/** Takes the first argument of the plan that still holds, and is no harder than the path so far. */
export function followPlan(): bool {
  if (plan.next == plan.count || (plan.reach > Reach.Patterns && !buildNet())) return false;
  startSearch(plan.reach);
  isPlanning = false;
  const hardest = (mostFacts(plan.rating - startingRating(plan.technique)) << 2) + 3;
  let hit = false;
  while (!hit && plan.next < plan.count && !mustStop()) {
    bestRank = bar = hardest + 1;
    retry(plan.next++);
    // A proof that has come to need no inner chain is left to the easier techniques.
    hit = bestRank <= hardest && (describe(plan.technique) > 0 || !isNested());
  }
  return hit;
}
