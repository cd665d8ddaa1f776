import { writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { findBubblewrap } from '@benchpipe/sandbox';
import type { Submission } from '../submission/submission.ts';
import { bundle } from './bundle.ts';
import { type Ran, runContained } from './contained.ts';
import { type Files, inCopy } from './copy.ts';
import { runRestricted } from './restricted.ts';

/**
 * Runs the suite's test command on a copy of `files`. tsx needs a worker and a child process, which the permission
 * model forbids. So without bubblewrap, a test file that the command hands to tsx is compiled here and run by itself.
 */
export function runTests({ layout, timeoutMs }: Submission, files: Files): Promise<Ran> {
  const { folder, testCommand = '' } = layout;
  const testFile = /^node --import[ =]tsx --test ([\w./-]+)$/.exec(testCommand)?.[1];
  return inCopy(folder, files, async (root) => {
    let ran: Ran;
    if (findBubblewrap() || testFile === undefined) {
      ran = await runContained(['/bin/sh', '-c', testCommand], { cwd: root, writable: [root], timeoutMs });
    } else {
      const built = await bundle(files, posix.relative(folder, testFile), join(root, folder));
      if ('problem' in built)
        return { ok: false, timedOut: false, stdout: '', output: built.problem, ending: 'failed' };
      await writeFile(join(root, 'tests.mjs'), built.code);
      ran = await runRestricted([join(root, 'tests.mjs')], root, timeoutMs);
    }
    return { ...ran, output: ran.output.replaceAll(`file://${root}/`, '').replaceAll(`${root}/`, '') };
  });
}
