// What is worked out once for a set of rules, whatever the clues.

import { isLarge } from "./cover";
import { forgetDiffering } from "./differing";
import { endGivenEquations, equationCount, listGivenCages } from "./equations";
import { keepForRules, releaseAll, releaseModel } from "./heap";
import { addImpliedSums } from "./implied";
import { addJointSums, studyOthers } from "./others";
import { clearJointSums } from "./plain/joint-sums";
import { addImpliedCages } from "./value-sets";
import { startWork } from "./work";

/** False if some rule can plainly not be met, such as a cage with more cells than there are values, or if time ran out. */
export let rulesFit: bool = true;
/** How many equations a search starts with: those of the rules, and the shortest implied sums. */
export let basicEquations: i32 = 0;
let hasAllEquations: bool = false;

/** Call it after `layOut`. */
export function studyRules(): void {
  startWork();
  releaseAll();
  forgetDiffering();
  clearJointSums();
  rulesFit = listGivenCages() && studyOthers();
  endGivenEquations();
  if (rulesFit) addImpliedSums(false);
  keepForRules();
  basicEquations = equationCount;
  hasAllEquations = false;
}

/** How many equations there are once all implied ones are added, which happens on first need. It frees the model. */
export function allEquations(): i32 {
  if (hasAllEquations) return equationCount;
  hasAllEquations = true;
  releaseModel();
  addImpliedSums(true);
  addImpliedCages();
  if (!isLarge()) addJointSums();
  keepForRules();
  return equationCount;
}
