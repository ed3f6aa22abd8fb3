import type { RecordProxy, RecordSourceProxy } from 'relay-runtime';
import { SEVERITIES, type Status } from '../../ui/badges';

export interface CardMove {
  /** The store's id of the board, and the page size that its columns were loaded with. */
  boardId: string;
  first: number;
  name: string;
  from: Status;
  to: Status;
}

function add(record: RecordProxy, field: string, change: number): void {
  record.setValue(Number(record.getValue(field) ?? 0) + change, field);
}

function rankOf(card: RecordProxy): number {
  return SEVERITIES.findIndex((severity) => severity === card.getValue('severity'));
}

function findColumn(
  store: RecordSourceProxy,
  { boardId, first }: CardMove,
  status: Status,
): { column: RecordProxy; list: RecordProxy; cards: RecordProxy[] } | undefined {
  const column = store
    .get(boardId)
    ?.getLinkedRecords('columns')
    ?.find((candidate) => candidate.getValue('status') === status);
  const list = column?.getLinkedRecord('cards', { first });
  return column && list ? { column, list, cards: list.getLinkedRecords('nodes') ?? [] } : undefined;
}

/** What the server will answer: the moved card, with its namesake in the new column if any. */
function predictCard(
  store: RecordSourceProxy,
  move: CardMove,
  moved: RecordProxy,
  namesake?: RecordProxy,
): RecordProxy {
  const id = `client:predicted-card:${move.boardId}:${move.to}:${move.name}`;
  const riskCount =
    Number(moved.getValue('riskCount')) + Number(namesake?.getValue('riskCount') ?? 0);
  const worst = namesake && rankOf(namesake) < rankOf(moved) ? namesake : moved;
  const severity = SEVERITIES[rankOf(worst)];
  const card = store.get(id) ?? store.create(id, 'RiskGroup');
  card.copyFieldsFrom(moved);
  return card.setValue(id, 'id').setValue(riskCount, 'riskCount').setValue(severity, 'severity');
}

/**
 * Moves a card in the store, merging it with a card of the same name. `confirmed` is the server's
 * own card. This reads nothing but its arguments, because Relay replays optimistic updates.
 */
export function moveCard(store: RecordSourceProxy, move: CardMove, confirmed?: RecordProxy): void {
  const source = findColumn(store, move, move.from);
  const target = findColumn(store, move, move.to);
  const hasName = (card: RecordProxy): boolean => card.getValue('name') === move.name;
  const moved = source?.cards.find(hasName);
  if (!source || !target || !moved) return;

  const count = Number(moved.getValue('riskCount'));
  const namesake = target.cards.find(hasName);
  const card = confirmed ?? predictCard(store, move, moved, namesake);
  const cards = namesake
    ? target.cards.map((other) => (other === namesake ? card : other))
    : [card, ...target.cards];

  source.list.setLinkedRecords(
    source.cards.filter((other) => other !== moved),
    'nodes',
  );
  add(source.list, 'totalCount', -1);
  add(source.column, 'riskCount', -count);
  target.list.setLinkedRecords(
    cards.toSorted((a, b) => rankOf(a) - rankOf(b)),
    'nodes',
  );
  // A card larger than the one that moved has merged, perhaps with one beyond the loaded page.
  add(target.list, 'totalCount', Number(card.getValue('riskCount')) > count ? 0 : 1);
  add(target.column, 'riskCount', count);
}
