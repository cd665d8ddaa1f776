export { type Grade, ROW_MAX, RUBRIC_ROWS, RUBRIC_TITLES, type RubricRow } from './rubric.ts';
export { type Outcome, outcomeOf, scoreOf, tidy } from './score.ts';
export { failedAttempt, lacksCompletion, type Verdict, verdictsOf } from './verdicts.ts';
