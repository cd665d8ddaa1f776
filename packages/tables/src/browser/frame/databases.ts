import 'fake-indexeddb/auto';
import { parse, stringify } from 'devalue';
import type { Vault } from './vault.ts';

interface SavedStore {
  name: string;
  keyPath: string | string[] | null;
  autoIncrement: boolean;
  indexes: (IDBIndexParameters & { name: string; keyPath: string | string[] })[];
  records: [IDBValidKey, unknown][];
}

/** fake-indexeddb's own view of a store. Unlike the public one it can be read at once, before a reload cuts in. */
interface RawStore extends Omit<SavedStore, 'indexes' | 'records'> {
  rawIndexes: Map<string, SavedStore['indexes'][number]>;
  records: { values(): Iterable<{ key: IDBValidKey; value: unknown }> };
}

type Connection = IDBDatabase & { _rawDatabase: { rawObjectStores: Map<string, RawStore> } };

/** IndexedDB in memory, filled from the vault and written back to it after each transaction. */
export function keepDatabases({ shelves: { databases }, changed }: Vault): void {
  // The game's own requests queue up behind these.
  for (const [name, saved] of databases) restore(name, parse(saved));

  const { dispatchEvent } = IDBTransaction.prototype;
  IDBTransaction.prototype.dispatchEvent = function (event) {
    if (event.type === 'complete' && this.mode !== 'readonly') {
      try {
        databases.set(this.db.name, stringify({ version: this.db.version, stores: dump(this.db as Connection) }));
        changed();
      } catch {
        // It holds something that cannot be written down, such as a Blob. The game goes on without being kept.
      }
    }
    return dispatchEvent.call(this, event);
  };
  const { deleteDatabase } = IDBFactory.prototype;
  IDBFactory.prototype.deleteDatabase = function (name) {
    databases.delete(name);
    changed();
    return deleteDatabase.call(this, name);
  };
}

function dump({ _rawDatabase }: Connection): SavedStore[] {
  return [..._rawDatabase.rawObjectStores.values()].map(({ name, keyPath, autoIncrement, rawIndexes, records }) => ({
    name,
    keyPath,
    autoIncrement,
    indexes: [...rawIndexes.values()].map(({ name, keyPath, unique, multiEntry }) => ({
      name,
      keyPath,
      unique,
      multiEntry,
    })),
    records: [...records.values()].map(({ key, value }) => [key, value]),
  }));
}

function restore(name: string, { version, stores }: { version: number; stores: SavedStore[] }): void {
  const request = indexedDB.open(name, version);
  request.onsuccess = () => request.result.close();
  request.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, records } of stores) {
      const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const [key, value] of records) store.put(value, keyPath === null ? key : undefined);
    }
  };
}
