// Aligned pair and triple exclusion. List the ways to fill two or three base cells, and drop each that would leave
// no candidate in a small cell that sees them all, an excluder. A digit that no remaining way uses is eliminated.

import { MAX_CELLS } from "../board/input";
import { cellCount } from "../board/layout";
import { Table } from "./arrays";
import { countOf, hasSeveral } from "./bits";
import { SET_WORDS, peerWord, sees, setWords } from "./geometry";
import { digitsAt } from "./position";
import { addCell, begin, eliminate, found, step } from "./step";
import { Technique } from "./techniques";
import { mustStop, spend } from "./work";

const SMALL_CELLS = changetype<Table<u64>>(memory.data(SET_WORDS * 8, 16));
/** The open cells that see two or more small cells. */
const BASES = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));
const EXCLUDERS = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));

/** The small cells in one word of a set that see three cells, which need not differ. */
@inline
function excludersIn(word: i32, first: i32, second: i32, third: i32): u64 {
  return SMALL_CELLS[word] & peerWord(first, word) & peerWord(second, word) & peerWord(third, word);
}

@inline
function countExcluders(first: i32, second: i32, third: i32): i32 {
  // Two words hold a 9×9, which so needs no loop.
  let count = <i32>(popcnt(excludersIn(0, first, second, third)) + popcnt(excludersIn(1, first, second, third)));
  for (let word = 2; word < setWords; word++) count += <i32>popcnt(excludersIn(word, first, second, third));
  return count;
}

/** Only those that the bases could empty. */
function listExcluders(first: i32, second: i32, third: i32): i32 {
  const absent = ~(digitsAt(first) | digitsAt(second) | digitsAt(third));
  let count = 0;
  for (let word = 0; word < setWords; word++) {
    for (let rest = excludersIn(word, first, second, third); rest; rest &= rest - 1) {
      const cell = (word << 6) + <i32>ctz(rest);
      EXCLUDERS[count] = <u16>cell;
      count += i32(!(digitsAt(cell) & absent));
    }
  }
  return count;
}

/** For a pair, `second` is `first` again. */
function tryBases(first: i32, second: i32, last: i32): bool {
  const excluders = listExcluders(first, second, last);
  if (excluders < 2) return false; // one excluder makes a subset or a wing
  let usedFirst: u32 = 0;
  let usedSecond: u32 = 0;
  let usedLast: u32 = 0;
  for (let firsts = digitsAt(first); firsts; firsts &= firsts - 1) {
    const a = firsts & -firsts;
    let seconds = second == first ? a : digitsAt(second) & ~(sees(first, second) ? a : 0);
    for (; seconds; seconds &= seconds - 1) {
      const b = seconds & -seconds;
      let lasts = digitsAt(last) & ~(sees(first, last) ? a : 0) & ~(sees(second, last) ? b : 0);
      for (let i = 0; i < excluders; i++) {
        const left = digitsAt(EXCLUDERS[i]) & ~(a | b);
        lasts &= select(~0, select(~left, 0, left), hasSeveral(left));
      }
      spend(excluders + 2);
      usedFirst |= lasts ? a : 0;
      usedSecond |= lasts ? b : 0;
      usedLast |= lasts;
      // Nothing more is to be learnt from this value of the first cell.
      if (usedFirst & a && usedSecond == digitsAt(second) && usedLast == digitsAt(last)) break;
    }
  }
  if (usedFirst == digitsAt(first) && usedSecond == digitsAt(second) && usedLast == digitsAt(last)) return false;

  begin(second == first ? Technique.AlignedPairExclusion : Technique.AlignedTripleExclusion, ~0);
  addCell(first);
  eliminate(first, ~usedFirst);
  if (second != first) {
    addCell(second);
    eliminate(second, ~usedSecond);
  }
  addCell(last);
  eliminate(last, ~usedLast);
  step.detail = step.cellCount;
  for (let i = 0; i < excluders; i++) addCell(EXCLUDERS[i]);
  return found();
}

/** The third base of a triple is a small cell that sees one of the other two. */
function canBeThird(cell: i32, one: i32, other: i32): bool {
  return countOf(digitsAt(cell)) <= 3 && (sees(cell, one) || sees(cell, other));
}

function tryThirds(first: i32, second: i32): bool {
  for (let word = 0; word < setWords; word++) {
    for (let rest = SMALL_CELLS[word] & (peerWord(first, word) | peerWord(second, word)); rest; rest &= rest - 1) {
      const third = (word << 6) + <i32>ctz(rest);
      spend(setWords);
      if (third == first || third == second || countExcluders(first, second, third) < 2) continue;
      // An earlier pair of the three has led to this triple already.
      if (third < second && (canBeThird(second, first, third) || (third < first && canBeThird(first, second, third))))
        continue;
      if (tryBases(first, second, third)) return true;
    }
  }
  return false;
}

export function findAlignedExclusion(count: i32): bool {
  SMALL_CELLS.clear(SET_WORDS);
  for (let cell = 0; cell < cellCount; cell++) {
    const digits = digitsAt(cell);
    SMALL_CELLS[cell >> 6] |= u64(hasSeveral(digits) && countOf(digits) <= count) << cell;
  }
  let bases = 0;
  for (let second = 0; second < cellCount && !mustStop(); second++) {
    if (!hasSeveral(digitsAt(second)) || countExcluders(second, second, second) < 2) continue;
    spend(bases * setWords);
    for (let i = 0; i < bases; i++) {
      const first = <i32>BASES[i];
      if (countExcluders(first, first, second) < 2) continue;
      if (mustStop()) return false;
      if (count == 2 ? tryBases(first, first, second) : tryThirds(first, second)) return true;
    }
    BASES[bases++] = <u16>second;
  }
  return false;
}
