import { fromJsonLines, scratch, tool } from '@benchpipe/testing';
import { unpackCorpus } from '@benchpipe/testing/corpus';
import t from 'tap';

for (const name of ['plans', 'flip-match']) {
  t.test(`every file and plan label in corpus/${name}`, async (t) => {
    const labels = unpackCorpus(name, scratch(t));
    const { stdout } = await tool('bench-verify-files', ['--timeout', '2m', ...labels.map(({ path }) => path)]);
    const records = fromJsonLines(stdout);
    t.equal(records.length, labels.length);
    for (const label of labels) {
      const { checks } = records.find(({ source }) => source === label.path);
      for (const { id, status, evidence } of checks.filter(({ id }) => label.expect[id] !== null)) {
        // The labels leave out the checks that every item passes.
        t.equal(status, label.expect[id] === false ? 'fail' : 'pass', `${label.name} ${id}`, { evidence });
      }
    }
  });
}
