import { readdirSync, readFileSync } from 'node:fs';
import { distPath } from '@benchpipe/io';
import type { BenchRecord, Suite } from '@benchpipe/records';

let suites: Map<string, Suite> | undefined;

export function builtInSuiteNames(): string[] {
  return [...all().keys()];
}

export function builtInSuite(name: string): Suite | undefined {
  return all().get(name);
}

/** The suite that a record belongs to. A user's own suite travels inside the record. */
export function suiteOf(record: BenchRecord): Suite | undefined {
  return record.definition ?? builtInSuite(record.suite);
}

/** The build turns `data/*.yaml` into JSON, which spares most runs the YAML parser. */
function all(): Map<string, Suite> {
  suites ??= new Map(
    readdirSync(distPath('suites')).map((file) => {
      const suite: Suite = JSON.parse(readFileSync(distPath(`suites/${file}`), 'utf8'));
      return [suite.name, suite];
    }),
  );
  return suites;
}
