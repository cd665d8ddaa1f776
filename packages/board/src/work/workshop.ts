import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { owns } from '../plan/ownership.ts';
import type { Plan, PlanTask } from '../plan/plan.ts';
import { type Board, type Crew, type Failure, Stop } from '../run/board.ts';
import { FINAL } from '../run/ledger.ts';
import { Builders, type Crewing } from './builder.ts';
import { faultsFor } from './fault.ts';
import { builderPrompt, menderPrompt } from './prompts.ts';
import { Repository } from './repository.ts';
import { BROWSER_SMOKE, Tester } from './tester.ts';

/** The real crew: agents in git worktrees, and tests in a sandbox. */
export class Workshop implements Crew {
  readonly repository: Repository;
  readonly #plan: Plan;
  readonly #builders: Builders;
  readonly #tester: Tester;
  readonly #signal: AbortSignal;
  readonly #specification?: string;

  constructor(board: Board, hire: Crewing, dir: string, specification?: string) {
    this.repository = new Repository(dir, hire.agent.access);
    this.#plan = board.plan;
    this.#builders = new Builders(board, hire, dir);
    this.#tester = new Tester(hire, join(this.repository.workspace, '.git'), board.plan.layout);
    this.#signal = hire.signal;
    this.#specification = specification;
  }

  /** The limit that a board which has stopped for it is still at, so that no builder could start. */
  get limitReached(): Stop | undefined {
    return this.#builders.limitReached;
  }

  async build(task: PlanTask, feedback?: string): Promise<Failure> {
    const name = this.#nameOf(task);
    const failure = await this.#turn(task.id, name, task.files, builderPrompt(task, this.#specification, feedback));
    const sizes = await Promise.all(
      task.required.map((file) => stat(join(this.repository.pathOf(name), file)).catch(() => undefined)),
    );
    const missing = task.required.filter((_, at) => !sizes[at]?.size);
    return failure ?? (missing.length > 0 ? `These files are missing or empty: ${missing.join(', ')}` : undefined);
  }

  async test(task: PlanTask): Promise<Failure> {
    await this.repository.restore(this.#nameOf(task));
    return this.#runTest(task);
  }

  async plantFault(task: PlanTask): Promise<Failure> {
    const name = this.#nameOf(task);
    const changed = await this.repository.stage(name);
    for (const plant of await faultsFor(this.repository.pathOf(name), changed, this.#plan.layout)) {
      await plant();
      const failure = await this.#runTest(task);
      if (failure === undefined) continue;
      // The test has put the folder back as it was.
      await plant();
      return failure;
    }
    return undefined;
  }

  merge(task: PlanTask): ReturnType<Crew['merge']> {
    return this.repository.merge(this.#nameOf(task), `task ${task.id}`);
  }

  /** A suite's tests and a browser smoke. Without a suite, each task's own test again, now on the merged work. */
  async finalTest(complete: PlanTask[]): Promise<Failure> {
    const { layout, finalTest } = this.#plan;
    const { workspace } = this.repository;
    const ownTests = layout ? [] : complete.flatMap(({ test }) => test ?? []);
    const failures = [
      await this.#tester.runChecks(workspace, [...(layout?.testCommand ? ['tests-pass'] : []), BROWSER_SMOKE]),
    ];
    for (const command of finalTest ? [finalTest] : new Set(ownTests))
      failures.push(await this.#tester.runCommand(workspace, command));
    await this.repository.restoreWorkspace();
    return this.#unlessInterrupted(failures.filter(Boolean).join('\n\n') || undefined);
  }

  async mend(feedback: string, nth: number): Promise<Failure> {
    const [name, files] = [`${FINAL}-${nth}`, [...new Set(this.#plan.tasks.flatMap((task) => task.files))]];
    const failure = await this.#turn(FINAL, name, files, menderPrompt(files, this.#specification, feedback));
    if (failure === undefined) await this.repository.merge(name, `mend ${nth}`);
    return failure;
  }

  /** The worktrees of tasks that did not complete stay, for a person to look at or a later run to go on with. */
  async close(complete: PlanTask[]): Promise<void> {
    await this.#tester.close();
    for (const task of complete) await this.repository.remove(this.#nameOf(task));
    await this.repository.prune();
  }

  async #turn(task: string, name: string, files: string[], prompt: string): Promise<Failure> {
    const { repository } = this;
    await repository.ensure(name);
    // Otherwise `git diff` would show a planted fault, and `git checkout` undo it.
    await repository.stage(name);
    const job = { task, name, prompt, cwd: repository.pathOf(name), view: repository.viewFor(name) };
    const failure = await this.#builders.work(job).catch(async (stop: unknown) => {
      // What the builder has staged itself may hold a key that is gone from its files by now.
      await repository.stage(name).catch(() => {});
      throw stop;
    });
    const foreign = (await repository.stage(name)).filter((path) => !owns(files, path));
    if (foreign.length === 0) return failure;
    await repository.revert(name, foreign);
    return `You changed files that you do not own, and those changes were undone: ${foreign.slice(0, 20).join(', ')}`;
  }

  async #runTest(task: PlanTask): Promise<Failure> {
    const name = this.#nameOf(task);
    const root = this.repository.pathOf(name);
    const failure = await (task.test
      ? this.#tester.runCommand(root, task.test)
      : this.#tester.runChecks(root, task.checks));
    await this.repository.restore(name);
    return this.#unlessInterrupted(failure);
  }

  /** Ctrl-C reaches the browser too, so a verdict from then on is worth nothing. */
  #unlessInterrupted(failure: Failure): Failure {
    if (this.#signal.aborted) throw new Stop('error', 'stopped before it had finished');
    return failure;
  }

  /** An id may be anything. This is safe as a folder and in git, and the number keeps two such names apart. */
  #nameOf(task: PlanTask): string {
    return `${this.#plan.tasks.indexOf(task) + 1}-${task.id.replace(/[^\w-]/g, '_').slice(0, 40)}`;
  }
}
