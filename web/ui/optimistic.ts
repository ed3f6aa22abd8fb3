import type { RecordProxy, RecordSourceProxy } from 'relay-runtime';

/** An optimistic updater. It reads nothing but its arguments, because Relay may replay it. */
export function onEach(
  ids: string[],
  change: (record: RecordProxy, store: RecordSourceProxy) => void,
): (store: RecordSourceProxy) => void {
  return (store) => {
    for (const id of ids) {
      const record = store.get(id);
      if (record) change(record, store);
    }
  };
}

/** Takes rows out of the page that has the store's id `listId`. */
export function removeFromList(
  store: RecordSourceProxy,
  listId: string,
  ids: readonly string[],
): void {
  const list = store.get(listId);
  const rows = list?.getLinkedRecords('nodes') ?? [];
  list?.setLinkedRecords(
    rows.filter((row) => !ids.includes(row.getDataID())),
    'nodes',
  );
}
