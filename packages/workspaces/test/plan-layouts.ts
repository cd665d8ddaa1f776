// One plan, written in the ways that models write them. Each layout is a function of the tasks, so a fault can be planted in all.
import { stringify } from 'yaml';

export const TASKS = [
  ['W1-A', 'Deck', [], 'Create `src/deck.ts` with `createDeck()`; W2-A needs it later.', 'Count eight cards.'],
  ['W1-B', 'Rules', [], 'Create `src/game.ts` with GameState: flip, match, win.', 'Play a hit and a miss.'],
  ['W1-C', 'Styles', [], 'Create `styles.css`, with no build step.', 'Look at it (after W2-A), once W2-A is done.'],
  ['W2-A', 'Page', ['W1-A', 'W1-B', 'W1-C'], 'Create `src/ui.ts` and `index.html`.', 'Win a game.'],
  ['W2-B', 'Docs', ['W2-A'], 'Write the README, with the test command.', 'Follow it.'],
  [
    'W3-A',
    'Tests',
    ['W2-A'],
    'Create `test/game.test.mts` on `node:test`.',
    'Run `node --import tsx --test test/game.test.mts`.',
  ],
].map(([id, title, needs, build, test]) => ({ id, wave: Number(id[1]), title, needs, build, test }));

const when = (value, text) => (value ? text : '');
const each = (tasks, write) => tasks.map(write).join('\n');
const needs = (task, none = 'none') => task.needs.join(', ') || none;
const waves = (tasks) => [1, 2, 3].map((wave) => [wave, tasks.filter((task) => task.wave === wave)]);
const byWave = (tasks, head, write) =>
  each(waves(tasks), ([wave, own]) => `\n${head(wave, own)}\n\n${each(own, write)}`);
const table = (header, rows) =>
  `\n${each([header, header.map(() => '---'), ...rows], (row) => `| ${row.map((cell) => cell ?? '').join(' | ')} |`)}\n`;
const bullets = (t) => `${when(t.build, `- **Build:** ${t.build}\n`)}${when(t.test, `- **Test:** ${t.test}\n`)}`;
const section = (t) => `### ${t.id}: ${t.title}\n\n${bullets(t)}`;
const wave = (n) => `## Wave ${n}`;
const TAIL = `
## Risks

- W2-B may drift from the page.

## Verification checklist

- [ ] W1-A is done
- [ ] Test: all green
`;

export const LAYOUTS = {
  'front matter todos over headings': (tasks) =>
    `---\nname: flip\ntodos:\n${each(tasks, (t) => `  - id: ${t.id.toLowerCase()}-${t.title.toLowerCase()}\n    content: "Wave ${t.wave}: ${t.title}"\n    status: pending`)}\n---\n\n# Plan\n\n## Wave Breakdown\n${byWave(
      tasks,
      (n) => `### Wave ${n} — Work`,
      (t) =>
        `#### Task ${t.id}: ${t.title}\n${bullets(t)}- **Accept:** it works\n${when(t.needs.length, `- **Depends on:** ${needs(t)}\n`)}`,
    )}${TAIL}`,
  'dependencies by the slugs of the front matter': (tasks) => {
    const slug = (id) => `${id.slice(0, 2)}-${TASKS.find((t) => t.id === id).title}`.toLowerCase();
    return `---\n${stringify({ todos: tasks.map((t) => ({ id: slug(t.id), content: `Wave ${t.wave}: ${t.title}` })) })}---\n${byWave(tasks, wave, (t) => `${section(t)}- **Depends on:** ${t.needs.map(slug).join(', ')}\n`)}`;
  },
  'front matter alone': (tasks) =>
    `---\n${stringify({ tasks: tasks.map(({ needs, ...t }) => ({ ...t, dependsOn: needs })) })}---\n\n# Plan\n`,
  'front matter by wave': (tasks) =>
    `---\n${stringify({ waves: waves(tasks).map(([n, own]) => ({ id: `W${n}`, tasks: own.map(({ wave, needs, ...t }) => ({ ...t, depends_on: needs })) })) })}---\n`,
  'front matter as a map, with the parts below': (tasks) =>
    `---\n${stringify({ tasks: Object.fromEntries(tasks.map((t) => [t.id, { wave: `W${t.wave}`, needs: t.needs }])) })}---\n\n${each(tasks, section)}`,
  'front matter that is not quite YAML': (tasks) =>
    `---\ntasks:\n${each(tasks, (t) => `  - id: ${t.id}\n    wave: ${t.wave}\n    deps: [${t.needs}]\n    build: ${t.build ?? ''}\n    test: ${t.test ?? ''}`)}\n---\n`,
  'todos that hold their parts': (tasks) =>
    `---\n${stringify({ todos: tasks.map((t) => ({ id: t.id, wave: t.wave, content: `${t.title}. ${when(t.build, `Build: ${t.build}`)} ${when(t.test, `Test: ${t.test}`)}`, dependencies: t.needs })) })}---\n`,
  'a JSON fence': (tasks) => `# Plan\n\n\`\`\`json\n${JSON.stringify({ tasks })}\n\`\`\`\n`,
  'one table': (tasks) =>
    table(
      ['Wave', 'Task', 'Depends on', 'Build (which file)', 'Test (how to verify)'],
      tasks.map((t) => [`W${t.wave}`, `**${t.id}** ${t.title}`, needs(t, '—'), t.build ?? '—', t.test ?? '—']),
    ) + TAIL,
  'a numbered table with merged wave cells': (tasks) =>
    table(
      ['#', 'Wave', 'ID', 'Details', 'Needs'],
      waves(tasks).flatMap(([n, own]) =>
        own.map((t, at) => [
          at,
          at ? '' : n,
          `\`${t.id}\``,
          `${when(t.build, `**Build:** ${t.build}`)}<br>${when(t.test, `**Test:** ${t.test}`)}`,
          needs(t, ''),
        ]),
      ),
    ),
  'a table for each wave': (tasks) =>
    each(
      waves(tasks),
      ([n, own]) =>
        `## W${n}\n${table(
          ['Task', 'Build', 'Verify', 'Deps'],
          own.map((t) => [t.id, t.build, t.test ?? 'TBD', needs(t, '-')]),
        )}`,
    ),
  'a table for each task': (tasks) =>
    each(
      tasks,
      (t) =>
        `### ${t.title} (${t.id})\n${table(
          ['Field', 'Value'],
          [
            ['Wave', t.wave],
            ['**Depends on**', needs(t)],
            ['Build', t.build],
            ['Test', t.test],
          ],
        )}`,
    ),
  'a summary table over sections': (tasks) =>
    `${table(
      ['Task', 'Wave', 'Work', 'Needs', 'Blocks'],
      tasks.map((t) => [t.id, t.wave, t.title, needs(t), 'W3-A']),
    )}\n${each(tasks, section)}${TAIL}`,
  subheadings: (tasks) =>
    byWave(
      tasks,
      wave,
      (t) =>
        `### ${t.id} — ${t.title}\n\n#### Dependencies\n\n${each(t.needs, (id) => `- ${id} (its exports)`) || 'None.'}\n\n#### Build\n\n${t.build ?? ''}\n\n#### Test\n\n${when(t.test, `\`\`\`sh\n${t.test}\n\`\`\``)}\n`,
    ),
  'labels above their lists': (tasks) =>
    byWave(
      tasks,
      (n) => `## 🌊 Wave ${n}: work`,
      (t) =>
        `### ${t.wave}.1 Task ${t.id.replace('-', '‑')}\n\n**Depends on**\n${each(t.needs, (id) => `- **${id}**: its exports`)}\n\n**🔨 Build**\n${when(t.build, `1. ${t.build}`)}\n\n**Test**:\n${when(t.test, `- [ ] ${t.test}`)}\n\n---\n`,
    ),
  'nested lists': (tasks) =>
    byWave(
      tasks,
      (n) => `- **Wave ${n}**`,
      (t) =>
        `  - [ ] **${t.id}** ${t.title}${when(t.needs.length, ` (depends on ${needs(t)})`)}\n${when(t.build, `    - Build: ${t.build}\n`)}${when(t.test, `    - Test: ${t.test}`)}`,
    ) + TAIL,
  'a line for each task': (tasks) =>
    byWave(
      tasks,
      wave,
      (t) =>
        `1. ${t.id} – ${t.title}. Needs: ${needs(t)}. ${when(t.build, `Build: ${t.build}`)} ${when(t.test, `Test: ${t.test}`)}`,
    ),
  'bold paragraphs': (tasks) =>
    byWave(
      tasks,
      (n) => `**Wave ${n}**`,
      (t) =>
        `**Task ${t.id}: ${t.title}**\n*Depends on:* ${needs(t, 'nothing (parallel with W1-A)')}\n${when(t.build, `*Build* — ${t.build}\n`)}${when(t.test, `*Test* — ${t.test}\n`)}`,
    ),
  'plain text': (tasks) =>
    byWave(
      tasks,
      (n) => `WAVE ${n}`,
      (t) =>
        `${t.id.replace('-', '')} ${t.title}\n    DEPENDS ON: ${needs(t).replaceAll('-', '')}\n${when(t.build, `    BUILD: ${t.build}\n`)}${when(t.test, `    TEST: ${t.test}\n`)}`,
    ),
  'a line of facts under each heading': (tasks) =>
    each(
      tasks,
      (t) =>
        `## ${t.title}\n\n**ID:** ${t.id} | **Wave:** ${t.wave} | **Depends on:** ${needs(t).replace('W1-A, W1-B, W1-C', 'W1-A/B/C')} | **Blocks:** W3-A\n\n${bullets(t)}`,
    ),
  'dependencies in the heading': (tasks) =>
    byWave(
      tasks,
      (n, own) => `## Wave ${n} (${own.map(({ id }) => id).join(', ')})`,
      (t) =>
        `### ${t.id} ${t.title}${when(t.needs.length, ` (after ${needs(t).replace('W1-A, W1-B, W1-C', 'W1-A to W1-C')})`)}\n\n${bullets(t)}`,
    ),
  'a whole wave as a dependency': (tasks) =>
    byWave(
      tasks,
      wave,
      (t) =>
        `${section(t)}- **Depends on:** ${needs(t).replace('W1-A, W1-B, W1-C', 'all of Wave 1')}; independent of W2-B\n`,
    ),
  'dependencies as sentences': (tasks) =>
    `${byWave(tasks, wave, section)}\n## Dependencies\n\n${each(tasks, (t) => (t.needs.length ? `- ${t.id} depends on ${t.needs.join(' and ')}.` : `- ${t.id} has no dependencies.`))}`,
  'dependencies as a list': (tasks) =>
    `${byWave(tasks, wave, section)}\n## Dependencies\n\n${each(tasks, (t) => `- ${t.id}: ${needs(t)}`)}`,
  'dependencies as a diagram': (tasks) =>
    `\`\`\`mermaid\ngraph TD\n${each(tasks, (t) => `  ${t.title}["${t.id} ${t.title}"]`)}\n${each(tasks, (t) => each(t.needs, (id) => `  ${TASKS.find((one) => one.id === id).title} --> ${t.title}`))}\n\`\`\`\n${byWave(tasks, wave, section)}`,
  'waves as a list': (tasks) =>
    `## Waves\n\n${each(waves(tasks), ([n, own]) => `- Wave ${n}: ${own.map(({ id }) => id).join(', ')}`)}\n\n## Tasks\n\n${each(tasks, (t) => `${section(t)}- Depends on ${needs(t, 'nothing')}\n`)}`,
  'all in a markdown fence': (tasks) =>
    `Here it is:\n\n\`\`\`markdown\n${byWave(tasks, wave, (t) => `${section(t)}- Requires: ${needs(t)}\n`)}\n\`\`\`\n`,
  'details elements': (tasks) =>
    byWave(
      tasks,
      wave,
      (t) =>
        `<details>\n<summary><b>${t.id}</b> ${t.title}</summary>\n\n${bullets(t)}- **Prerequisites:** ${needs(t)}\n\n</details>\n`,
    ),
};
