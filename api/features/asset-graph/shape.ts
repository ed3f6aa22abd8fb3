import { domainToUnicode } from 'node:url';
import { groupedBy } from '../../platform/grouping';
import { isName, lineageOf } from '../assets/hosts';
import type { StoredAsset } from '../assets/tables';
import type { AssetGraph, GraphNode } from './schemas';

export type GraphAsset = Pick<
  StoredAsset,
  'uuid' | 'type' | 'value' | 'standing' | 'parent_uuid' | 'provider' | 'service' | 'fingerprint'
> &
  Pick<GraphNode, 'risk_count' | 'severity'>;

type Edge = AssetGraph['edges'][number];
export type Shape = Pick<AssetGraph, 'nodes' | 'edges'>;

const ORPHANS = 'orphaned';
const MAX_ALIASES = 8;

function nodeOf({
  uuid,
  type,
  value,
  provider,
  service,
  fingerprint,
  risk_count,
  severity,
}: GraphAsset): GraphNode {
  const node = { id: uuid, risk_count, severity };
  if (type === 'port')
    return {
      ...node,
      type,
      label: value.slice(value.lastIndexOf(':') + 1),
      detail: fingerprint ?? service,
    };
  if (type !== 'domain' && type !== 'sub_domain')
    return { ...node, type: 'ip_address', label: value, detail: provider };
  const label = value.includes('xn--') ? domainToUnicode(value) || value : value;
  return { ...node, type, label, detail: label === value ? null : value };
}

function groupNode(id: string, type: GraphNode['type'], label: string, detail: string): GraphNode {
  return { id, type, label, detail, risk_count: 0, severity: null };
}

/**
 * Names hang from the nearest name above them, addresses from the names that resolve to them, and
 * ports from their host. `pointers` are the DNS links: aliases and addresses.
 */
export function shapeGraph(assets: readonly GraphAsset[], pointers: readonly Edge[]): Shape {
  const byUuid = new Map(assets.map((asset) => [asset.uuid, asset]));
  const own = assets.filter(({ standing }) => standing === 'in_scope');
  const names = new Map(
    own.filter(({ type }) => isName(type)).map(({ value, uuid }) => [value, uuid]),
  );
  const pointsTo = groupedBy(pointers, ({ from }) => from);
  const addressesOf = (uuid: string, depth = 0): GraphAsset[] =>
    (pointsTo.get(uuid) ?? []).flatMap(({ to: next }) => {
      const target = byUuid.get(next);
      if (!target || depth > MAX_ALIASES) return [];
      return target.type === 'ip_address' ? [target] : addressesOf(next, depth + 1);
    });

  const nodes = new Map(own.map((asset) => [asset.uuid, nodeOf(asset)]));
  const edges: Edge[] = [];
  for (const [name, uuid] of names) {
    const above = names.get(
      lineageOf(name)
        .slice(1)
        .find((candidate) => names.has(candidate)) ?? '',
    );
    if (above) edges.push({ from: above, to: uuid });
    const targets = addressesOf(uuid).map(({ uuid: address, standing, provider }) => {
      if (standing === 'in_scope') return address;
      const id = `shared:${provider ?? ''}`;
      nodes.set(
        id,
        groupNode(id, 'shared_ip_addresses', provider ?? 'Another party', 'Shared addresses'),
      );
      return id;
    });
    for (const to of new Set(targets)) edges.push({ from: uuid, to });
  }
  const named = new Set(edges.map(({ to }) => to));
  for (const { uuid, type, parent_uuid: host } of own) {
    if (type === 'port' && host && nodes.has(host)) edges.push({ from: host, to: uuid });
    if (type !== 'ip_address' || named.has(uuid)) continue;
    nodes.set(
      ORPHANS,
      groupNode(ORPHANS, 'orphaned_ip_addresses', 'Orphaned IPs', 'No name points to them'),
    );
    edges.push({ from: ORPHANS, to: uuid });
  }
  return { nodes: [...nodes.values()], edges };
}

/** The names that hang from no other. */
export function topNames({ nodes, edges }: Shape): GraphNode[] {
  const hanging = new Set(edges.map(({ to }) => to));
  return nodes.filter(
    ({ id, type }) => (type === 'domain' || type === 'sub_domain') && !hanging.has(id),
  );
}

/** One domain's part. The orphans belong to no domain, so they go with each. */
export function partOf({ nodes, edges }: Shape, domainUuid: string): Shape {
  const below = groupedBy(edges, ({ from }) => from);
  const kept = new Set([domainUuid, ORPHANS]);
  for (const id of kept) for (const { to } of below.get(id) ?? []) kept.add(to);
  return {
    nodes: nodes.filter(({ id }) => kept.has(id)),
    edges: edges.filter(({ from }) => kept.has(from)),
  };
}
