import { writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { type Ran, runCapped, sandboxProblem } from '@benchpipe/processes';
import type { Submission } from '../submission/submission.ts';
import { bundle } from './bundle.ts';
import { type Files, inCopy } from './copy.ts';
import { runRestricted } from './restricted.ts';

const ONE_NODE_FILE = /^node (?:--import[ =]tsx )?(?:--test )?([\w./][\w./-]*\.[cm]?[jt]s)$/;

/**
 * Runs the suite's test command on a copy of `files`. Without a sandbox, only a command that hands Node one file can be
 * held, by the permission model. That forbids tsx its worker and child process, so the file is compiled here. For any
 * other command it throws, which makes the check unknown.
 */
export function runTests(submission: Submission, files: Files): Promise<Ran> {
  const { layout, timeoutMs, access } = submission;
  const { folder, testCommand = '' } = layout;
  const problem = access.sandbox && sandboxProblem();
  const testFile = problem ? ONE_NODE_FILE.exec(testCommand.trim())?.[1] : undefined;
  if (problem && !testFile) throw new Error(`this test command is not run without a sandbox, and ${problem}`);
  return inCopy(folder, files, async (root) => {
    let ran: Ran;
    if (testFile) {
      const built = await bundle(files, posix.relative(folder, testFile), join(root, folder));
      if ('problem' in built) return { ok: false, stopped: false, stdout: '', output: built.problem, ending: 'failed' };
      await writeFile(join(root, 'tests.mjs'), built.code);
      ran = await runRestricted([join(root, 'tests.mjs')], root, submission);
    } else {
      ran = await runCapped(['/bin/sh', '-c', testCommand], { cwd: root, writable: [root], timeoutMs, access });
    }
    return { ...ran, output: ran.output.replaceAll(`file://${root}/`, '').replaceAll(`${root}/`, '') };
  });
}
