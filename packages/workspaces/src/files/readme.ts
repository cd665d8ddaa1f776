import { type CheckResult, fail, failFor } from '../check-result.ts';
import { type Submission, textOf } from '../submission/submission.ts';
import { testCommandsIn } from './test-command.ts';

const PAGE = String.raw`\.html?\b|\bhtml (file|page)|\bbrowser\b|\b(chrome|firefox|safari)\b|localhost|127\.0\.0\.1`;
const VERB = String.raw`\b(open(ing|ed)?|double[- ]click(ing)?|launch|load|serve|visit|navigate|browse|drag|drop|point|view|start|run|go to|play(?= it|.*\.html?))\b`;
const OPENING = new RegExp(`${VERB}.*(${PAGE})|(${PAGE}).*\\b(open (it|this|that)|be opened|double[- ]click)`, 'i');
const SERVER =
  /http\.server|SimpleHTTPServer|\b(npx|dlx|bunx) (-y )?(serve|vite|http-server|live-server)|--serve|live server/i;
/** "Browsers cannot run index.html" and "the tests run without a browser" instruct nobody. */
const DENIAL = /\b(cannot|can't|won't|do(es)?n't|(do|does|will) not|without a|outside (a|the)|no browser)\b[^,;:]*/gi;
const LONGEST = 1000;
const MOST_BYTES = 100_000;
const PLAY_HEADING = /\b(open|opening|play|playing|run|running|launch|launching|start|started|usage|quickstart)\b/i;

export function readmeDocuments(submission: Submission): CheckResult {
  const [name, bytes] = [...submission.files].find(([path]) => /^readme(\.(md|markdown|txt))?$/i.test(path)) ?? [];
  if (!bytes) return fail('there is no README.md');
  const text = textOf(bytes.subarray(0, MOST_BYTES))
    .replace(new RegExp(`^(.{${LONGEST}}).+$`, 'gm'), '$1')
    .replace(/\n\s*\n/g, '\n\n')
    .replace(/<!--.*?-->/gs, '')
    .replace(/\\\n\s*/g, '');
  const opening = openingIn(text);
  const commands = testCommandsIn(text, submission);
  const testing = commands.find(({ problem }) => !problem)?.text;
  const broken = commands.map(({ text, problem }) => `${quote(text)} would not run: ${problem}`);
  return failFor(
    [
      ...(opening ? [] : [`${name} does not say how to open the game`]),
      ...(testing ? [] : [`${name} gives no command that runs the tests`, ...broken]),
    ],
    `${quote(opening)} and ${quote(testing)}`,
  );
}

/** A list of the files names the page too, so the page must come with something to do, or under a heading that says so. */
function openingIn(text: string): string | undefined {
  let heading = '';
  for (const sentence of sentencesIn(text)) {
    if (sentence.startsWith('#')) heading = sentence;
    const told = sentence.replace(DENIAL, '');
    if (OPENING.test(told) || SERVER.test(told)) return sentence;
    if (PLAY_HEADING.test(heading) && !/test/i.test(heading) && /\.html?\b|localhost/i.test(told)) return sentence;
  }
  return undefined;
}

/** A wrapped sentence is one, and so is a line that ends in a colon with what it introduces. */
function sentencesIn(text: string): string[] {
  return text
    .replace(/^\s*(```|~~~).*$/gm, '')
    .replace(/^(.+)\n[=-]{3,}$/gm, '# $1')
    .replace(/:\**\n\s*(?=[^#\s])/g, ': ')
    .replace(/(?<=^[^#\n].*\w)\n(?=[a-z`*]\S)/gm, ' ')
    .split(/\n|(?<=[a-z`)][.!?])\s+/)
    .map((sentence) => sentence.trim().slice(0, LONGEST));
}

function quote(line = ''): string {
  return `"${line.trim().slice(0, 100)}"`;
}
