// All that follows from one assumption, breadth first. A true candidate makes its rivals false; a false one makes
// true the last digit of a cell, or the last place of a digit in a house.

import { MAX_CELLS } from "../board/input";
import { cageCount, cellCount, houseCell, houseCountAt, otherCount } from "../board/layout";
import { PAIR, kindOf, lengthOf } from "../board/primitives";
import { cellOf as memberOf } from "../board/primitives";
import { asFalse, asTrue, negated, subjectOf } from "../shared/literal";
import { Table } from "./arrays";
import { MAX_CANDIDATES, bit, candidateOf, cellOf, countOf, digitOf, hasSeveral, lowest, saysTrue } from "./bits";
import { findCageCombination } from "./cages";
import { Fact, addCause, addFact, clearFacts, hasCauses, hasRoom, markLemma, nextFact, startCauses } from "./facts";
import { findFish } from "./fish";
import { allDigits, firstPeer, houseOf, membershipAt, overlap, peerAt, placeOf } from "./geometry";
import { findIntersection } from "./intersections";
import { clearLemmas, findLemmas, lemmaAt } from "./nested/lemmas";
import { candidateAt } from "./nested/net";
import { digitsAt, placesOf, restorePosition, savedDigitsAt, savedPlacesOf, strike } from "./position";
import { isRuleWaiting, nextRule, wakeRulesAt } from "./rules/agenda";
import { filter } from "./rules/filter";
import { KEPT, loadMasks } from "./rules/masks";
import { PAIR_RIVALS, listPairRivals, supportOf } from "./rules/pairs";
import { BY_PATTERN, BY_RULE, hasCell, listen, step, stepCells, stepEliminations, stepHouses } from "./step";
import { Subset, findSubset } from "./subsets";
import { Technique } from "./techniques";
import { isPlain } from "./touches";
import { mustStop, spend } from "./work";

export const enum Reach {
  /** Only the links of the position as it stands. */
  Static,
  /** False candidates are struck out, which makes new strong links; but the digit never changes. */
  OneDigit,
  /** The same, over all digits and through every further rule. */
  Dynamic,
  /** And where that stalls, simple patterns go on. */
  Patterns,
  /** And where those stall, inner chains do. There is one of these for each kind in nested/trial.ts. */
  InnerChains,
  InnerCases,
  InnerDynamic,
  InnerDynamicCases,
}

/** The facts from `first`, the assumption, up to `end`. If `clash` is set, the last fact contradicts it. */
@unmanaged
export class Branch {
  first: Fact | null;
  end: Fact;
  last: Fact;
  clash: Fact | null;
}

/** For each literal, its branch if `first` is set. A branch serves a cell and several houses, so it is kept. */
const BRANCHES = memory.data(MAX_CANDIDATES * 2 * offsetof<Branch>(), 16);
const GROWN = changetype<Table<Branch>>(memory.data(MAX_CANDIDATES * 2 * 4, 16));
/** For each literal, its fact in the branch being grown. */
const KNOWN = changetype<Table<Fact | null>>(memory.data(MAX_CANDIDATES * 2 * 4, 16));

const RIVALS = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));

let reach: Reach = Reach.Static;
let grownCount: i32 = 0;
let branch: Branch = changetype<Branch>(BRANCHES);

export function forgetBranches(nextReach: Reach): void {
  reach = nextReach;
  clearFacts(reach > Reach.Patterns);
  clearLemmas();
  while (grownCount) {
    const grown = GROWN[--grownCount];
    grown.first = null;
    grown.clash = null;
  }
}

/** Adds a new fact with the causes just listed. True if it contradicts another. */
@inline
function learn(literal: i32): bool {
  const fact = addFact(literal);
  KNOWN[literal] = fact;
  const opposite = KNOWN[negated(literal)];
  if (!opposite) return false;
  branch.last = fact;
  branch.clash = opposite;
  return true;
}

@inline
function learnFalse(cell: i32, digit: i32): bool {
  const literal = asFalse(candidateOf(cell, digit));
  return !KNOWN[literal] && learn(literal);
}

function followTrue(fact: Fact): bool {
  const cell = cellOf(subjectOf(fact.literal));
  const digit = digitOf(subjectOf(fact.literal));
  startCauses();
  addCause(fact);
  if (reach != Reach.OneDigit) {
    for (let rest = digitsAt(cell) & ~bit(digit); rest; rest &= rest - 1)
      if (learnFalse(cell, lowest(rest))) return true;
  }
  const end = firstPeer(cell + 1);
  spend(end - firstPeer(cell));
  let rivals = 0;
  for (let i = firstPeer(cell); i < end; i++) {
    RIVALS[rivals] = <u16>peerAt(i);
    rivals += (digitsAt(peerAt(i)) >> digit) & 1;
  }
  for (let i = 0; i < rivals; i++) if (learnFalse(RIVALS[i], digit)) return true;
  if (isPlain(cell) || reach == Reach.OneDigit) return false;
  for (let i = 0, count = listPairRivals(cell, digit); i < count; i++) {
    if (learnFalse(cellOf(PAIR_RIVALS[i]), digitOf(PAIR_RIVALS[i]))) return true;
  }
  return false;
}

function blameCell(cell: i32, digits: u32): void {
  for (; digits; digits &= digits - 1) addCause(changetype<Fact>(KNOWN[asFalse(candidateOf(cell, lowest(digits)))]));
}

function blameHouse(house: i32, places: u32, digit: i32): void {
  for (; places; places &= places - 1) blameCell(houseCell(house, lowest(places)), bit(digit));
}

function followFalse(fact: Fact): bool {
  const cell = cellOf(subjectOf(fact.literal));
  const digit = digitOf(subjectOf(fact.literal));
  spend(8);
  if (reach != Reach.OneDigit && countOf(digitsAt(cell)) == 2) {
    const last = digitsAt(cell) ^ bit(digit);
    const literal = asTrue(candidateOf(cell, lowest(last)));
    if (!KNOWN[literal]) {
      startCauses();
      blameCell(cell, savedDigitsAt(cell) ^ last);
      if (learn(literal)) return true;
    }
  }
  for (let i = 0, houses = houseCountAt(cell); i < houses; i++) {
    const membership = membershipAt(cell, i);
    const house = houseOf(membership);
    if (countOf(placesOf(house, digit)) != 2) continue;
    const last = placesOf(house, digit) ^ bit(placeOf(membership));
    const literal = asTrue(candidateOf(houseCell(house, lowest(last)), digit));
    if (KNOWN[literal]) continue;
    startCauses();
    blameHouse(house, savedPlacesOf(house, digit) ^ last, digit);
    if (learn(literal)) return true;
  }
  if (reach != Reach.Static) strike(cell, digit);
  if (otherCount && reach >= Reach.Dynamic) wakeRulesAt(cell);
  return false;
}

/** Blames what the branch has taken from a cell: the digit that it has given it, or else those of `digits` struck. */
function blameChange(cell: i32, digits: u32): void {
  const gone = savedDigitsAt(cell) & ~digitsAt(cell) & digits;
  const chosen = countOf(digitsAt(cell)) == 1 ? KNOWN[asTrue(candidateOf(cell, lowest(digitsAt(cell))))] : null;
  if (chosen && hasSeveral(gone)) addCause(chosen);
  else blameCell(cell, gone);
}

/** Learns that the cell at `index` of a primitive is none of `digits`. */
function learnFromRule(primitive: i32, index: i32, digits: u32): bool {
  startCauses((primitive << 2) | BY_RULE);
  const relevant = kindOf(primitive) == PAIR ? supportOf(primitive, index, digits) : allDigits;
  spend(lengthOf(primitive));
  for (let i = 0; i < lengthOf(primitive); i++) if (i != index) blameChange(memberOf(primitive, i), relevant);
  if (!hasCauses()) return false;
  for (; digits; digits &= digits - 1) if (learnFalse(memberOf(primitive, index), lowest(digits))) return true;
  return false;
}

function followRule(primitive: i32): bool {
  if (!loadMasks(primitive)) return false;
  filter(primitive);
  for (let i = 0; i < lengthOf(primitive) && hasRoom(); i++) {
    const lost = digitsAt(memberOf(primitive, i)) & ~KEPT[i];
    if (lost && learnFromRule(primitive, i, lost)) return true;
  }
  return false;
}

/** Blames the struck candidates without which the pattern in `step` would not hold. */
function blamePattern(): void {
  const technique = step.technique;
  if (technique == Technique.NakedPair || technique == Technique.CageCombination) {
    const spared = technique == Technique.NakedPair ? step.digits : 0;
    for (let i = 0; i < step.cellCount; i++) {
      blameCell(stepCells[i], savedDigitsAt(stepCells[i]) & ~digitsAt(stepCells[i]) & ~spared);
    }
    return;
  }
  // The first half of the houses are bases, and the rest covers; a hidden pair has one base alone.
  const bases = (step.houseCount + 1) >> 1;
  for (let i = 0; i < bases; i++) {
    const base = <i32>stepHouses[i];
    for (let digits = step.digits; digits; digits &= digits - 1) {
      let gone = savedPlacesOf(base, lowest(digits)) & ~placesOf(base, lowest(digits));
      for (let j = bases; j < step.houseCount; j++) gone &= ~overlap(base, stepHouses[j]);
      for (; gone; gone &= gone - 1) {
        if (!hasCell(houseCell(base, lowest(gone)))) blameHouse(base, gone & -gone, lowest(digits));
      }
    }
  }
}

function learnFromPattern(): void {
  if (branch.clash || !hasRoom()) return;
  startCauses(BY_PATTERN);
  blamePattern();
  if (!hasCauses()) return;
  for (let i = 0; i < step.eliminationCount; i++) {
    if (learnFalse(cellOf(stepEliminations[i]), digitOf(stepEliminations[i]))) return;
  }
}

/** Learns all that the simplest kind of pattern that gives anything gives. */
function followPatterns(): void {
  const before = nextFact;
  listen(learnFromPattern);
  if (cageCount) findCageCombination();
  if (nextFact == before) {
    findIntersection(Technique.Pointing);
    findIntersection(Technique.Claiming);
  }
  if (nextFact == before) findSubset(Technique.HiddenPair, Subset.Hidden, 2);
  if (nextFact == before) findSubset(Technique.NakedPair, Subset.Naked, 2);
  if (nextFact == before) findFish(Technique.XWing, 2);
  listen(null);
}

function followInnerChains(first: Fact): void {
  startCauses();
  for (let i = 0, count = findLemmas(first, reach - Reach.InnerChains); i < count && !branch.clash; i++) {
    const lemma = lemmaAt(i);
    const fact = nextFact;
    learn(asFalse(candidateAt(lemma.node)));
    markLemma(fact, changetype<usize>(lemma), lemma.proofSize);
  }
}

/** True facts are followed at once, and false ones in the order they came. */
function grow(first: Fact, depthLimit: i32): void {
  let nextTrue = first;
  let nextFalse = first;
  while (hasRoom()) {
    if (nextTrue != nextFact) {
      if (saysTrue(nextTrue.literal) && followTrue(nextTrue)) return;
      nextTrue = nextTrue.next;
    } else if (nextFalse != nextFact) {
      if (!saysTrue(nextFalse.literal) && (<i32>nextFalse.depth >= depthLimit || followFalse(nextFalse))) return;
      nextFalse = nextFalse.next;
    } else if (isRuleWaiting()) {
      if (mustStop() || followRule(nextRule())) return;
    } else {
      if (reach < Reach.Patterns || mustStop()) return;
      followPatterns();
      if (reach > Reach.Patterns && nextFalse == nextFact) followInnerChains(first);
      if (nextFalse == nextFact || branch.clash) return;
    }
  }
}

/** What follows from a literal in the saved position. Facts deeper than `depthLimit` may be left out. */
export function branchFrom(literal: i32, depthLimit: i32): Branch {
  branch = changetype<Branch>(BRANCHES + literal * offsetof<Branch>());
  if (branch.first) return branch;
  const first = nextFact;
  branch.first = first;
  GROWN[grownCount++] = branch;
  if (hasRoom()) {
    startCauses();
    learn(literal);
    // Patterns can draw shallow facts from a position that only deep ones have led to.
    grow(first, reach >= Reach.Patterns ? i32.MAX_VALUE : depthLimit);
  }
  branch.end = nextFact;
  while (isRuleWaiting()) nextRule();
  for (let fact = first; fact != nextFact; fact = fact.next) KNOWN[fact.literal] = null;
  if (reach != Reach.Static) restorePosition();
  spend(cellCount);
  return branch;
}
