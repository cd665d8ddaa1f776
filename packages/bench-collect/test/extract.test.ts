import { readReply } from '@benchpipe/collectors/extract/reply';
import fc from 'fast-check';
import t from 'tap';

const page = (body) =>
  `<!DOCTYPE html>\n<html lang="en">\n<head><title>Tea</title></head>\n<body>\n${body}\n</body>\n</html>`;
const PAGE = page(`<button>Plant</button>\n<script>\n${'let coins = 0;\n'.repeat(12)}</script>`);
const DRAFT = page(`<p>draft</p>\n${'<p>more</p>\n'.repeat(60)}`);
const fence = (code, tag = 'html', mark = '```') => `${mark}${tag}\n${code}\n${mark}`;

t.test('the page is found', async (t) => {
  const replies = {
    'after prose that names its tags': `It starts with \`<!DOCTYPE html>\` and <html> as usual.\n${fence(PAGE)}\nIt ends in </html>.`,
    'with a fence opened in a sentence': `Here you go: ${fence(PAGE)}`,
    'with a file name on the fence': fence(PAGE, 'html title="index.html"'),
    'with code on the line of the fence': `\`\`\`html${PAGE}\`\`\``,
    'under the wrong tag': fence(PAGE, 'javascript'),
    'inside a markdown fence': fence(`Save this:\n${fence(PAGE)}`, 'markdown', '````'),
    'indented in a list': `1. Save this:\n\n${fence(PAGE).replace(/^/gm, '   ')}\n2. Open it.`,
    'after a skeleton': `${fence(page('...'))}\nIn full:\n${fence(PAGE)}`,
    'after a snippet with an open script': `${fence('<script>\nlet a;')}\nIn full:\n${fence(PAGE)}`,
    'after a version that it corrects': `${fence(PAGE.replace('Plant', 'Plant it now'))}\nFixed:\n${fence(PAGE)}`,
    'before a short page': `${fence(PAGE)}\nTo embed it:\n${fence('<html><iframe src="a"></iframe></html>')}`,
    'with prose after the closing fence on its line': `\`\`\`html\n${PAGE}\`\`\` Enjoy!\n${fence('open a.html', 'sh')}`,
    'in an unclosed fence before a sign-off': `\`\`\`html\n${PAGE}\n\nEnjoy the game!`,
    'with no fence': `Sure, with <html> and all:\n\n${PAGE}\n\nEnjoy!`,
    'with no fence, after another block': `${fence('mkdir a', 'sh')}\n${PAGE}\nEnjoy!`,
    'with no fence, before a snippet': `${PAGE}\nOr use:\n${fence('<b>x</b>')}`,
    'after thinking': `<think>${fence(DRAFT)}</think>${fence(PAGE)}`,
    'after thinking with only its closing tag': `Let me try.\n${fence(DRAFT)}\n</think>\n\n${fence(PAGE)}`,
    'after thinking that broke off in a draft': `\`\`\`html\n${DRAFT.slice(0, 400)}\nNo.</think>${fence(PAGE)}`,
    'between two thoughts': `<thinking>a</thinking>${fence(PAGE)}\n<think>${fence(DRAFT)}</think>`,
  };
  for (const [how, reply] of Object.entries(replies)) t.equal(readReply(reply).html, PAGE, how);
});

t.test('a page is kept whole', async (t) => {
  const pages = {
    'fences in a script': page(
      '<script>\nconst help = "\\\n```html\n<b>a</b>\n```\n";\nlet end = "</html>";\n</script>',
    ),
    'fences in its text': page('<div>\n```\nplant\n```\n</div>'),
    'thinking tags in a script': page('<script>text.split("</think>"); text.split("<think>");</script>'),
    'a script after its end': `${page('<p>a</p>')}\n<script>start()</script>`,
    'no doctype': '<style>b { color: red }</style>\n<button>Plant</button>\n<script>start()</script>',
    'a comment first': `<!-- tea.html -->\n${PAGE}`,
  };
  for (const [what, html] of Object.entries(pages)) {
    t.equal(readReply(`Here:\n${fence(html)}\nDone.`).html, html, `${what}, fenced`);
    t.equal(readReply(html).html, html, `${what}, bare`);
  }
  const unended = '<!DOCTYPE html>\n<html><body><p>A game with no end tags, but long enough</p>';
  t.equal(
    readReply(`${fence(unended)}\nAdd:\n${fence('<script>more()</script></html>')}`).html,
    unended,
    'a missing end tag',
  );
});

t.test('there is no page', async (t) => {
  for (const reply of [
    '',
    'I cannot write <html> for you.',
    fence(`document.write(\`${PAGE}\`)`, 'js'),
    fence('', 'html'),
    `<think>${fence(DRAFT)}</think>I give up.`,
    `${fence(DRAFT)}\n</think>\nI give up.`,
    `<think>${fence(DRAFT)}`,
  ]) {
    t.equal(readReply(reply).status, 'no-artifact', JSON.stringify(reply.slice(-30)));
  }
});

t.test('any mix of the usual habits gives the same page', async (t) => {
  const aside = fc.constantFrom(
    '',
    'Some `code` and prose.',
    fence('npm start', 'sh'),
    fence('<b>x</b>'),
    fence('a/', ''),
  );
  const habits = fc.record({
    thinking: fc.constantFrom('', `<think>\n${fence(DRAFT)}\n</think>`, `${fence(DRAFT)}</think>`),
    before: fc.array(aside, { maxLength: 3 }),
    after: fc.array(aside, { maxLength: 3 }),
    mark: fc.constantFrom('```', '````', '~~~'),
    tag: fc.constantFrom('html', 'HTML', ' html', ''),
    lastLine: fc.constantFrom('\n', ''),
    end: fc.constantFrom('\n', '\r\n'),
  });
  const property = fc.property(habits, ({ thinking, before, after, mark, tag, lastLine, end }) => {
    const reply = [thinking, ...before, `${mark}${tag}\n${PAGE}${lastLine}${mark}`, ...after].join('\n');
    return readReply(reply.replaceAll('\n', end)).html === PAGE;
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 500 }));
});

t.test('a model stuck in a loop gets a verdict too', async (t) => {
  for (const loop of [
    '`',
    '```\n',
    '```html\n<script>\n```\n',
    '<think></think>',
    '<html ',
    '</html>',
    ' ',
    '\n',
    '<!--',
    '~',
  ]) {
    t.match(readReply(loop.repeat(400_000 / loop.length)).status, /ok|no-artifact/, JSON.stringify(loop));
  }
});
