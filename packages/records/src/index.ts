export { Batches } from './batches.ts';
export { BOARD_COMPLETES, boardCompletes } from './board.ts';
export { type Mode, withChecks, withoutResults } from './checks.ts';
export { type Ending, endingOf } from './finish.ts';
export type {
  Attempt,
  BenchRecord,
  BoardResult,
  Check,
  Excerpt,
  Library,
  Overruling,
  Play,
  Route,
  Score,
  Step,
  Suite,
  SuiteCheck,
  Tokens,
  TournamentResult,
  Verifier,
} from './generated/record.ts';
export { canonicalJson, folderSlug, recordId, settingsOf, sha256, sourceRecord } from './identity.ts';
export { type Line, readLines } from './lines.ts';
export { PAGE_HASH_SHOWN, pageHashOf, pageOf } from './page.ts';
export { attemptHash, firstPromptOf, isRepair, repairId } from './repairs.ts';
export { describeInvalid, validated } from './validate.ts';
export { lostWorkspace, RUN_FOLDER, withWorkspaceFound } from './workspace.ts';
