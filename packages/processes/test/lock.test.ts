import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '@benchpipe/testing';
import t from 'tap';
import { lockFolder } from '../src/lock.ts';

t.test('a lock names its present owner alone, whether its file is new or used', async (t) => {
  for (const files of [{}, { lock: 'an earlier owner\n' }]) {
    const dir = scratch(t, files);
    const unlock = await lockFolder(dir, () => t.fail('it was free'));
    t.match(readFileSync(join(dir, 'lock'), 'utf8'), new RegExp(`^\\S+ \\(process ${process.pid} on \\S+\\)\n$`));
    unlock();
  }
});
