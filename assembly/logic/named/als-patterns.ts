// Patterns of almost locked sets.
//
// ALS-XZ: two sets are linked, so one of them lacks that digit and holds all its others. Any other digit that both
// have is in one of them. With two links, each set lacks one: both hold all their other digits, and each link is in one.
// ALS-XY-Wing: a pivot set is linked to two wings by different digits. It holds one of the two, so a wing lacks its link.

import { Table } from "../arrays";
import { bit, countOf, hasSeveral, lowest } from "../bits";
import { addNote, begin, found, step, stepEliminations } from "../step";
import { Technique } from "../techniques";
import { mustStop, spend } from "../work";
import { MAX_SETS, addSet, digitsOfSet, eliminateSeenBySets, linksBetween, listSets, setCount } from "./almost-locked";

/** The sets that are linked to the pivot, and by which digits. */
const WINGS = changetype<Table<u16>>(memory.data(MAX_SETS * 2, 16));
const WING_LINKS = changetype<Table<u32>>(memory.data(MAX_SETS * 4, 16));

function foundPair(a: i32, b: i32): bool {
  const links = linksBetween(a, b);
  if (!links || countOf(links) > 2) return false;
  begin(Technique.AlsXZ, digitsOfSet(a) | digitsOfSet(b));
  if (hasSeveral(links)) {
    eliminateSeenBySets(a, b, links);
    eliminateSeenBySets(a, a, digitsOfSet(a) & ~links);
    eliminateSeenBySets(b, b, digitsOfSet(b) & ~links);
    dropRepeatedEliminations();
  } else {
    eliminateSeenBySets(a, b, digitsOfSet(a) & digitsOfSet(b) & ~links);
  }
  if (!step.eliminationCount) return false;
  addSet(a);
  addSet(b);
  for (let rest = links; rest; rest &= rest - 1) addNote(lowest(rest));
  return found();
}

/** A cell can see a digit's places in both sets. */
function dropRepeatedEliminations(): void {
  let kept = 0;
  for (let i = 0; i < step.eliminationCount; i++) {
    let earlier = 0;
    while (earlier < kept && stepEliminations[earlier] != stepEliminations[i]) earlier++;
    if (earlier == kept) stepEliminations[kept++] = stepEliminations[i];
  }
  step.eliminationCount = kept;
}

export function findAlsXZ(): bool {
  listSets();
  for (let b = 1; b < setCount && !mustStop(); b++) {
    // Two single cells that strike anything are a naked pair.
    if (countOf(digitsOfSet(b)) == 2) continue;
    for (let a = 0; a < b; a++) if (foundPair(a, b)) return true;
  }
  return false;
}

function foundWing(pivot: i32, a: i32, aLinks: u32, b: i32, bLinks: u32): bool {
  const common = digitsOfSet(a) & digitsOfSet(b);
  for (let xs = aLinks; xs; xs &= xs - 1) {
    for (let ys = bLinks & ~bit(lowest(xs)); ys; ys &= ys - 1) {
      begin(Technique.AlsXYWing, digitsOfSet(pivot) | digitsOfSet(a) | digitsOfSet(b));
      eliminateSeenBySets(a, b, common & ~bit(lowest(xs)) & ~bit(lowest(ys)));
      if (!step.eliminationCount) continue;
      addSet(a);
      addSet(b);
      addSet(pivot);
      addNote(lowest(xs));
      addNote(lowest(ys));
      if (found()) return true;
    }
  }
  return false;
}

export function findAlsXYWing(): bool {
  listSets();
  // Small sets are easier to see, so the sets that may take part are widened step by step.
  for (let most = 64; most < 2 * MAX_SETS; most *= 2) {
    const sets = min(most, setCount);
    for (let pivot = 0; pivot < sets; pivot++) {
      let wings = 0;
      for (let set = 0; set < sets && !mustStop(); set++) {
        const links = linksBetween(pivot, set);
        if (!links) continue;
        spend(wings);
        for (let i = 0; i < wings; i++) if (foundWing(pivot, WINGS[i], WING_LINKS[i], set, links)) return true;
        WINGS[wings] = <u16>set;
        WING_LINKS[wings++] = links;
      }
    }
    if (sets == setCount) break;
  }
  return false;
}
