// Cycles and forcing chains: single lines of links that are weak and strong by turns. A chain shows that an
// assumption leads to its own opposite. A cycle leads back to its assumption, so either its odd or its even
// candidates are all true, and a candidate that sees one of each is false.
//
// The step is the best of all: by rating, then length, then X before Y before both, then by the place of its start.

import { MAX_CELLS } from "../board/input";
import { otherCount } from "../board/layout";
import { asFalse, asTrue, negated, subjectOf } from "../shared/literal";
import { Table } from "./arrays";
import { MAX_CANDIDATES, bit, cellOf, digitOf, hasSeveral, saysTrue } from "./bits";
import { peerWord, sees, setWords } from "./geometry";
import {
  RULE_LINKS,
  X_LINKS,
  Y_LINKS,
  buildGraph,
  firstHop,
  hopTo,
  hopVia,
  hopsEnd,
  nodeAt,
  nodeCount,
  partnerAt,
  partnerCount,
} from "./graph";
import { digitsAt, markDigitsScanned, staleDigits } from "./position";
import { ruleBetween } from "./rules/pairs";
import { isUsed } from "./rungs";
import { DigitScan } from "./scans";
import { chainLengthFrom, shortestChain } from "./shortest";
import { addLink, begin, conclude, eliminate, found, hasTarget, isWanted, step, stepEliminations } from "./step";
import { Technique, baseRating, lengthRating } from "./techniques";
import { mustStop, spend } from "./work";

const NONE: i32 = i32.MAX_VALUE;

// The search tree: true candidates in the order they were reached, each with its parent's index and the false
// candidate between them.
const REACHED = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 2, 16));
const PARENTS = changetype<Table<i16>>(memory.data(MAX_CANDIDATES * 2, 16));
const VIAS = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 2, 16));
const SEEN = changetype<Table<u32>>(memory.data(MAX_CELLS * 4, 16));

/** The literals of one line, from its end back to its start. */
const LINE = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 4, 16));
const BEST_LINE = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 4, 16));
let lineLength: i32 = 0;
let bestLength: i32 = 0;
let bestRank: i32 = NONE;
let bestTechnique: Technique = Technique.XCycle;

// The pass under way: its links, its two techniques, and the most facts with which each can still be the best.
let links: i32 = 0;
let cycleTechnique: Technique = Technique.XCycle;
let chainTechnique: Technique = Technique.XChain;
let cycleLimit: i32 = 0;
let chainLimit: i32 = 0;
/** The length of its shortest chain, or NONE if that is not known. */
let shortest: i32 = NONE;

/** For each cell: the digits that a cycle takes from it. */
const VICTIMS = changetype<Table<u32>>(memory.data(MAX_CELLS * 4, 16));
const CYCLE_CELLS = changetype<Table<u64>>(memory.data(128, 16));

function rankOf(technique: Technique, facts: i32): i32 {
  return ((baseRating(technique) + lengthRating(facts)) << 16) + facts;
}

function limitFor(technique: Technique): i32 {
  if (!isUsed(technique)) return 0;
  const bar = shortest == NONE ? bestRank : min(bestRank, rankOf(chainTechnique, shortest) + 1);
  if (bar == NONE) return NONE;
  let facts = 2;
  while (rankOf(technique, facts + 2) < bar) facts += 2;
  return facts;
}

function setLimits(): void {
  cycleLimit = limitFor(cycleTechnique);
  chainLimit = links & X_LINKS ? limitFor(chainTechnique) : 0;
}

/** Appends the path from a node of the tree back to the assumption. */
function traceBack(node: i32, start: i32): void {
  for (; node >= 0; node = PARENTS[node]) {
    LINE[lineLength++] = <u16>asTrue(REACHED[node]);
    if (PARENTS[node] >= 0 || !saysTrue(start)) LINE[lineLength++] = <u16>asFalse(VIAS[node]);
  }
}

function keepLine(technique: Technique): void {
  bestTechnique = technique;
  bestRank = rankOf(technique, lineLength);
  bestLength = lineLength;
  for (let i = 0; i < lineLength; i++) BEST_LINE[i] = LINE[i];
  setLimits();
}

/** Lists the candidates outside the cycle's cells that see a true and a false one of their digit in it. */
function eliminateAroundCycle(): void {
  CYCLE_CELLS.clear(setWords);
  for (let i = 0; i < lineLength; i++) {
    const cell = cellOf(subjectOf(LINE[i]));
    CYCLE_CELLS[cell >> 6] |= (<u64>1) << cell;
  }
  spend(lineLength * lineLength);
  for (let i = 0; i < lineLength; i += 2) {
    const one = subjectOf(LINE[i]);
    for (let j = 1; j < lineLength; j += 2) {
      const other = subjectOf(LINE[j]);
      if (digitOf(one) != digitOf(other)) continue;
      for (let word = 0; word < setWords; word++) {
        let rest = peerWord(cellOf(one), word) & peerWord(cellOf(other), word) & ~CYCLE_CELLS[word];
        for (; rest; rest &= rest - 1) {
          const cell = (word << 6) + <i32>ctz(rest);
          const fresh = digitsAt(cell) & bit(digitOf(one)) & ~VICTIMS[cell];
          if (!fresh) continue;
          VICTIMS[cell] |= fresh;
          eliminate(cell, fresh);
        }
      }
    }
  }
  for (let i = 0; i < step.eliminationCount; i++) VICTIMS[cellOf(stepEliminations[i])] = 0;
}

function tryCycle(node: i32, via: i32, start: i32): void {
  for (let above = node; above > 0; above = PARENTS[above]) if (<i32>VIAS[above] == via) return;
  LINE[0] = <u16>asFalse(via);
  lineLength = 1;
  traceBack(node, start);
  begin(cycleTechnique, 0);
  eliminateAroundCycle();
  if (found()) keepLine(cycleTechnique);
}

/** `via` is the false candidate before a true conclusion, or -1. */
function keepChain(node: i32, via: i32, start: i32): void {
  LINE[0] = <u16>negated(start);
  lineLength = 1;
  if (via >= 0) LINE[lineLength++] = <u16>asFalse(via);
  traceBack(node, start);
  keepLine(chainTechnique);
}

/** Adds a candidate to a tree of `count` nodes unless it is there, and gives the new count. */
@inline
function reach(count: i32, candidate: i32, parent: i32, via: i32): i32 {
  const seen = SEEN[cellOf(candidate)];
  SEEN[cellOf(candidate)] = seen | bit(digitOf(candidate));
  REACHED[count] = <u16>candidate;
  PARENTS[count] = <i16>parent;
  VIAS[count] = <u16>via;
  return count + (~(seen >> digitOf(candidate)) & 1);
}

@inline
function clash(one: i32, other: i32): bool {
  if (digitOf(one) == digitOf(other) ? sees(cellOf(one), cellOf(other)) : cellOf(one) == cellOf(other)) return true;
  return otherCount > 0 && (links & RULE_LINKS) != 0 && cellOf(one) != cellOf(other) && ruleBetween(one, other) >= 0;
}

/** Spreads from one literal, level by level, as far as a line could still be the best. */
function search(start: i32, wantsChain: bool): void {
  const origin = subjectOf(start);
  const wantsCycle = saysTrue(start) && partnerCount(origin) > 0;
  let reachedCount = 0;
  if (saysTrue(start)) reachedCount = reach(0, origin, -1, 0);
  else
    for (let i = 0; i < partnerCount(origin); i++) reachedCount = reach(reachedCount, partnerAt(origin, i), -1, origin);

  // `facts` counts the literals from the start to a node of this level.
  for (let facts = saysTrue(start) ? 1 : 2, node = 0; node < reachedCount; facts += 2) {
    const closesChain = wantsChain && facts + (saysTrue(start) ? 3 : 2) <= chainLimit;
    if (!closesChain && !(wantsCycle && facts + 1 <= cycleLimit)) break;
    const levelEnd = reachedCount;
    for (; node < levelEnd; node++) {
      const end = hopsEnd(REACHED[node]);
      spend(end - firstHop(REACHED[node]) + 2);
      for (let hop = firstHop(REACHED[node]); hop < end; hop++) {
        if (hopTo(hop) != origin) reachedCount = reach(reachedCount, hopTo(hop), node, hopVia(hop));
        else if (saysTrue(start)) {
          if (facts + 1 <= cycleLimit && (shortest == NONE || facts + 3 >= shortest))
            tryCycle(node, hopVia(hop), start);
        } else if (facts + 2 <= chainLimit) keepChain(node, hopVia(hop), start);
      }
    }
    if (!closesChain || !saysTrue(start)) continue;
    for (let next = levelEnd; next < reachedCount && facts + 3 <= chainLimit; next++) {
      if (clash(REACHED[next], origin)) keepChain(next, -1, start);
    }
  }
  for (let i = 0; i < reachedCount; i++) SEEN[cellOf(REACHED[i])] = 0;
}

function mayStartChain(candidate: i32): bool {
  return shortest == NONE || chainLengthFrom(candidate) == shortest;
}

/** A chain that proves a candidate true leaves by one partner and returns by another, and refutes both as quickly. */
function mayProve(candidate: i32): bool {
  let refuted = 0;
  for (let i = 0; i < partnerCount(candidate); i++) refuted += i32(mayStartChain(partnerAt(candidate, i)));
  return refuted > 1 && isWanted(asTrue(candidate));
}

function runPass(passLinks: i32, cycle: Technique, chain: Technique, digits: u32 = ~0): void {
  links = passLinks;
  cycleTechnique = cycle;
  chainTechnique = chain;
  shortest = NONE;
  setLimits();
  if (max(cycleLimit, chainLimit) < 4 || !buildGraph(links, digits)) return;
  if (chainLimit && !hasTarget()) {
    // What a cycle eliminates, a chain of at most two more facts does too.
    shortest = shortestChain(min(max(cycleLimit, chainLimit), MAX_CANDIDATES * 2) + 2);
    if (!shortest) return;
    setLimits();
  }
  for (let i = 0; i < nodeCount && !mustStop(); i++) {
    const origin = nodeAt(i);
    if (!hasSeveral(digitsAt(cellOf(origin)))) continue;
    const refutable = mayStartChain(origin) && isWanted(asFalse(origin));
    if (refutable || partnerCount(origin)) search(asTrue(origin), refutable);
    if (mayProve(origin)) search(asFalse(origin), true);
  }
}

export function findChain(): bool {
  bestRank = NONE;
  runPass(X_LINKS, Technique.XCycle, Technique.XChain, staleDigits(DigitScan.XChain));
  // A pass without one of its techniques has not seen all that a later one might.
  if (bestRank == NONE && isUsed(Technique.XChain)) markDigitsScanned(DigitScan.XChain);
  runPass(Y_LINKS, Technique.YCycle, Technique.YCycle);
  runPass(X_LINKS | Y_LINKS | RULE_LINKS, Technique.XYCycle, Technique.ForcingChain);
  if (bestRank == NONE) return false;

  begin(bestTechnique, 0);
  step.rating = bestRank >> 16;
  lineLength = bestLength;
  for (let i = 0; i < lineLength; i++) LINE[i] = BEST_LINE[i];
  for (let i = lineLength - 1; i > 0; i--) addLink(LINE[i], LINE[i - 1], 0);
  if (bestTechnique == Technique.XChain || bestTechnique == Technique.ForcingChain) conclude(LINE[0]);
  else {
    addLink(LINE[0], LINE[lineLength - 1], 0);
    eliminateAroundCycle();
  }
  return true;
}
