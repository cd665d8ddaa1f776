export { ROW_MAX, RUBRIC_ROWS, RUBRIC_TITLES, type Rubric, type RubricRow } from './rubric.ts';
export { type Outcome, outcomeOf, scoreOf, tidy } from './score.ts';
export {
  checksAsScored,
  failedAttempt,
  lacksCompletion,
  overrule,
  type WeightedCheck,
  weightedChecksOf,
} from './weighted-checks.ts';
