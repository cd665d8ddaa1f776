import type { Play, Seen, SeenControl } from 'benchpipe/play';

const TASKS = ['Water the ferns', 'Mend the gate', 'Call the plumber'] as const;
const [DONE, DELETED, OPEN] = TASKS;

export default async function play(page: Play): Promise<void> {
  for (const task of TASKS) {
    await page.type(task);
    if (!(await page.press(/\badd\b/i))) await page.key('Enter');
  }
  let seen = await page.see();
  page.check('adds-tasks', listed(seen).length === 3, `after three were added, ${told(seen)}`);

  await page.press(checkboxOf(DONE, seen));
  seen = await page.see();
  page.check('marks-done', checkboxOf(DONE, seen)?.checked === true, `after a tick, ${told(seen)}`);

  await page.press(/delete/i, { near: DELETED });
  await page.wait(1000);
  seen = await page.see();
  page.check('deletes-task', listed(seen).join() === [DONE, OPEN].join(), `after a delete, ${told(seen)}`);

  await page.reload();
  const after = await page.see();
  const same = listed(after).length > 0 && told(after) === told(seen);
  page.check('survives-reload', same, `after the reload, ${told(after)}`);
}

function listed(seen: Seen): string[] {
  return TASKS.filter((task) => seen.text.includes(task));
}

function checkboxOf(task: string, seen: Seen): SeenControl | undefined {
  return seen.controls.find(({ kind, row }) => kind === 'checkbox' && row.includes(task));
}

function told(seen: Seen): string {
  const tasks = listed(seen).map((task) => `"${task}"${checkboxOf(task, seen)?.checked ? ' (done)' : ''}`);
  return tasks.length > 0 ? `the list holds ${tasks.join(', ')}` : 'the list is empty';
}
