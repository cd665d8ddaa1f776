import type { PlanTask } from '../plan/plan.ts';

/** The whole brief goes with every try, since not every agent remembers the last one. */
export function builderPrompt(task: PlanTask, specification?: string, feedback?: string): string {
  return paragraphs(
    `You are the builder of task ${task.id}${task.title ? ` (${task.title})` : ''}. Do this task and no other.`,
    task.build,
    ownership(task.files),
    task.test && `The task is accepted when this command passes, run from the current folder:\n\n${task.test}`,
    task.checks.length > 0 && `The task is accepted when it passes these checks: ${task.checks.join(', ')}.`,
    feedback && `The last try failed. Read your files as they are now, and mend them.\n\n${feedback}`,
    specification && `The work as a whole, of which this task is one part:\n\n${specification}`,
  );
}

export function menderPrompt(files: string[], specification: string | undefined, feedback: string): string {
  return paragraphs(
    'Every task of the plan is merged, but the final test failed. Mend the work so that it passes.',
    feedback,
    ownership(files),
    specification && `The work as a whole:\n\n${specification}`,
  );
}

function ownership(files: string[]): string {
  return `You own these files:\n${files.map((file) => `- ${file}`).join('\n')}\n\nThe try fails if you leave any other file made, changed or removed. There is no need to commit, and nobody to ask.`;
}

function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
