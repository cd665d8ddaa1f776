import { noticeOnce } from '@benchpipe/io';
import type { BenchRecord } from '@benchpipe/records';
import type { Job } from '../collector.ts';
import type { Store } from '../store/store.ts';

/** Said before a run is paid for, since a new spelling of one server is more often a slip than a new experiment. */
export function noteOtherEndpoints(store: Store, record: BenchRecord, { match }: Job): void {
  for (const other of store.otherEndpoints(record, match)) {
    noticeOnce(
      `stored runs of ${record.model} differ from these only in their endpoint, ${other}: give that --base-url to reuse them, or ${match.endpoint} is asked anew`,
    );
  }
}
