// Alternating inference chains. If the first candidate is false, strong and weak links by turns make the last one
// true. So one of the two is true, and a candidate that clashes with both is false. In an XY-chain every strong link
// lies within a cell, and both ends have the same digit. The shortest chain is taken.

import { cellCount, houseAt, houseCell, houseCountAt } from "../../board/layout";
import { asFalse, asTrue, subjectOf } from "../../shared/literal";
import { Table } from "../arrays";
import { MAX_CANDIDATES, bit, candidateOf, cellOf, countOf, digitOf, lowest, saysTrue } from "../bits";
import { firstPeer, peerAt, placeIn, sees } from "../geometry";
import { digitsAt, placesOf } from "../position";
import { addLink, begin, eliminate, eliminateInSight, found, mustSee, openSight, step } from "../step";
import { Technique } from "../techniques";
import { mustStop, spend } from "../work";

/** Nobody follows a longer chain. */
const MAX_LINKS: i32 = 99;

const QUEUE = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 4, 16));
/** For each literal: how many links lead to it, plus 1, or 0; and the literal before it. */
const DEPTHS = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 4, 16));
const CAUSES = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 4, 16));

let technique: Technique = Technique.Aic;
let queued: i32 = 0;

function infer(literal: i32, cause: i32): void {
  if (DEPTHS[literal]) return;
  DEPTHS[literal] = DEPTHS[cause] + 1;
  CAUSES[literal] = <u16>cause;
  QUEUE[queued++] = <u16>literal;
}

function followStrongLinks(literal: i32, cell: i32, digit: i32): void {
  const others = digitsAt(cell) ^ bit(digit);
  if (countOf(others) == 1) infer(asTrue(candidateOf(cell, lowest(others))), literal);
  for (let i = 0; technique == Technique.Aic && i < houseCountAt(cell); i++) {
    const house = houseAt(cell, i);
    const places = placesOf(house, digit) & ~placeIn(house, cell);
    if (countOf(places) == 1) infer(asTrue(candidateOf(houseCell(house, lowest(places)), digit)), literal);
  }
}

function followWeakLinks(literal: i32, cell: i32, digit: i32): void {
  spend(firstPeer(cell + 1) - firstPeer(cell));
  for (let i = firstPeer(cell); i < firstPeer(cell + 1); i++) {
    if (digitsAt(peerAt(i)) & bit(digit)) infer(asFalse(candidateOf(peerAt(i), digit)), literal);
  }
  if (technique != Technique.Aic) return;
  for (let rest = digitsAt(cell) ^ bit(digit); rest; rest &= rest - 1)
    infer(asFalse(candidateOf(cell, lowest(rest))), literal);
}

/** Starts a step with what follows from one of two candidates being true. */
function foundEnds(first: i32, last: i32): bool {
  const start = cellOf(first);
  const end = cellOf(last);
  if (technique == Technique.XYChain && (digitOf(first) != digitOf(last) || start == end)) return false;
  begin(technique, 0);
  if (first == last) {
    step.placement = first;
  } else if (start == end) {
    eliminate(start, ~(bit(digitOf(first)) | bit(digitOf(last))));
  } else if (digitOf(first) == digitOf(last)) {
    spend(8);
    openSight();
    mustSee(start);
    mustSee(end);
    eliminateInSight(bit(digitOf(first)));
  } else if (sees(start, end)) {
    eliminate(start, bit(digitOf(last)));
    eliminate(end, bit(digitOf(first)));
  }
  return found();
}

function addLinksTo(literal: i32): void {
  if (DEPTHS[literal] == 1) return;
  addLinksTo(CAUSES[literal]);
  addLink(CAUSES[literal], literal, 0);
}

/** The links in the shortest useful chain from a candidate, which is left in `step`; or `bound`, if none has fewer. */
function shortestFrom(first: i32, bound: i32): i32 {
  // Shorter ones are pairs and pointing.
  const fewest = technique == Technique.XYChain ? 5 : 3;
  DEPTHS[asFalse(first)] = 1;
  QUEUE[0] = <u16>asFalse(first);
  queued = 1;
  for (let next = 0; next < queued && <i32>DEPTHS[QUEUE[next]] <= bound; next++) {
    const literal = <i32>QUEUE[next];
    const candidate = subjectOf(literal);
    const links = <i32>DEPTHS[literal] - 1;
    if (!saysTrue(literal)) {
      followStrongLinks(literal, cellOf(candidate), digitOf(candidate));
    } else if (links >= fewest && foundEnds(first, candidate)) {
      addLinksTo(literal);
      bound = links;
    } else {
      followWeakLinks(literal, cellOf(candidate), digitOf(candidate));
    }
  }
  spend(queued);
  for (let i = 0; i < queued; i++) DEPTHS[QUEUE[i]] = 0;
  return bound;
}

export function findAlternatingChain(wanted: Technique): bool {
  technique = wanted;
  let best = -1;
  let fewest = MAX_LINKS + 1;
  for (let cell = 0; cell < cellCount && !mustStop(); cell++) {
    for (let rest = digitsAt(cell); rest; rest &= rest - 1) {
      const links = shortestFrom(candidateOf(cell, lowest(rest)), fewest);
      if (links < fewest) best = candidateOf(cell, lowest(rest));
      fewest = links;
    }
  }
  return best >= 0 && shortestFrom(best, fewest + 1) == fewest;
}
