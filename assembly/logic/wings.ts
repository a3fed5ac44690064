// XY-Wing: a pivot xy sees two wings xz and yz, so one wing is z. XYZ-Wing: the pivot is xyz, and may be the z itself.

import { MAX_CELLS } from "../board/input";
import { cellCount } from "../board/layout";
import { Table } from "./arrays";
import { countOf } from "./bits";
import { firstPeer, peerAt } from "./geometry";
import { digitsAt } from "./position";
import { addCell, begin, eliminateInSight, found, mustSee, openSight } from "./step";
import { Technique } from "./techniques";
import { spend } from "./work";

const WINGS = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));

function foundWing(technique: Technique, pivot: i32, first: i32, second: i32): bool {
  const shared = digitsAt(first) & digitsAt(second);
  const all = digitsAt(first) | digitsAt(second);
  if (countOf(all) != 3 || digitsAt(pivot) != (technique == Technique.XYWing ? all ^ shared : all)) return false;
  begin(technique, all);
  addCell(pivot);
  addCell(first);
  addCell(second);
  openSight();
  mustSee(first);
  mustSee(second);
  if (technique == Technique.XYZWing) mustSee(pivot);
  eliminateInSight(shared);
  return found();
}

export function findWing(technique: Technique): bool {
  const pivotSize = technique == Technique.XYWing ? 2 : 3;
  for (let pivot = 0; pivot < cellCount; pivot++) {
    if (countOf(digitsAt(pivot)) != pivotSize) continue;
    let wings = 0;
    for (let i = firstPeer(pivot), end = firstPeer(pivot + 1); i < end; i++) {
      const digits = digitsAt(peerAt(i));
      WINGS[wings] = <u16>peerAt(i);
      wings += i32(countOf(digits) == 2) & i32(countOf(digits | digitsAt(pivot)) == 3);
    }
    spend(firstPeer(pivot + 1) - firstPeer(pivot) + wings * wings);
    for (let i = 0; i < wings; i++) {
      for (let j = i + 1; j < wings; j++) if (foundWing(technique, pivot, WINGS[i], WINGS[j])) return true;
    }
  }
  return false;
}
