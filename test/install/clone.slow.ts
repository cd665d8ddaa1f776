import t from 'tap';
import { asUser, freshClone } from './helpers.ts';

t.test('a clone still works after an install out of habit', async (t) => {
  const cwd = await freshClone(t);
  // The second npm install finds what pnpm has laid out.
  for (const install of ['npm install', 'npx -y pnpm@10 install', 'npm install']) {
    const installed = await asUser(install, cwd);
    t.equal(installed.exitCode, 0, install, { stderr: installed.stderr });
    const tested = await asUser('npm test -- packages/records/test/lines.test.ts', cwd);
    t.match(tested, { exitCode: 0, stdout: /\n[1-9]\d* passed, 0 failed, 0 skipped$/ }, 'then npm test');
  }
  t.match(await asUser('npm run demo', cwd), { exitCode: 0, stdout: /example\/steady +5 of 5/ }, 'npm run demo');
  t.equal((await asUser('git status --porcelain', cwd)).stdout, '', 'no tracked file has changed');
});
