import t from 'tap';
import { asUser, freshClone } from './helpers.ts';

t.test('a clone still works after an install out of habit', async (t) => {
  const cwd = await freshClone(t);
  // In a bare clone, npm would go on to unpack 40,000 files that set-up then deletes. From that point it does what it
  // does for a git URL, which package.slow.ts covers.
  const resolved = await asUser('npm install --package-lock-only --ignore-scripts', cwd);
  t.equal(resolved.exitCode, 0, 'npm can resolve every dependency', { stderr: resolved.stderr });
  // npm finds what pnpm has laid out.
  for (const install of ['npx -y pnpm@10 install', 'npm install']) {
    const installed = await asUser(install, cwd);
    t.equal(installed.exitCode, 0, install, { stderr: installed.stderr });
    const tested = await asUser('npm test -- packages/records/test/lines.test.ts', cwd);
    t.match(tested, { exitCode: 0, stdout: /\n[1-9]\d* passed, 0 failed, 0 skipped$/ }, 'then npm test');
  }
  t.match(await asUser('npm run demo', cwd), { exitCode: 0, stdout: /example\/steady +5 of 5/ }, 'npm run demo');
  t.equal((await asUser('git status --porcelain', cwd)).stdout, '', 'no tracked file has changed');
});
