import { formatCost, formatSeconds, plain } from '@benchpipe/io';
import t from 'tap';
import { count, dollars, duration } from '../src/values.ts';

t.test('flags parse, or name the flag and what came', async (t) => {
  t.same(['90s', '60m', '1.5h', '2'].map(duration('timeout')), [90_000, 3_600_000, 5_400_000, 2000]);
  t.same(['$3', '0.25'].map(dollars('budget')), [3, 0.25]);
  t.throws(() => duration('timeout')('soon'), {
    message: '--timeout must be a duration such as 90s or 60m, got "soon"',
  });
  t.throws(() => count('jobs')('0'), { message: '--jobs must be a whole number from 1, got "0"' });
  t.throws(() => count('jobs')(['1', '2']), { message: '--jobs was given more than once' });
});

t.test('figures and text for people', async (t) => {
  t.same([4.24, 41.3, 59.7, 108, 3900].map(formatSeconds), ['4.2 s', '41 s', '1 min 0 s', '1 min 48 s', '1 h 5 min']);
  t.same([0, 0.00001, 0.096, 1.254].map(formatCost), ['free', '<$0.0001', '$0.096', '$1.25']);
  t.equal(plain('a\u001b[2J\nb'), 'a\\u001b[2J b');
});
