import type { KindName } from '../../importers/sheets/kinds';
import { can, requirePermission, requireWriteScope, type Actor } from '../../platform/access/actor';
import type { Permission } from '../../platform/access/permissions';

const NEEDED: Record<KindName, Permission[]> = {
  domains: ['domains:create'],
  'ip-ranges': ['ipAddresses:create', 'ipAddresses:update'],
  people: ['people:create', 'people:update'],
  suppliers: ['suppliers:create', 'suppliers:update'],
  companies: ['companies:create', 'companies:update'],
  risks: ['risks:update', 'risks:updateStatus', 'risks:assign'],
};

export function requireRights(actor: Actor, kind: KindName | null): void {
  for (const permission of kind ? NEEDED[kind] : []) requirePermission(actor, permission);
}

/** To import a spreadsheet, or to undo that, takes the right to do the same by hand. */
export function requireImporter(actor: Actor, kind: KindName | null): void {
  for (const permission of kind ? NEEDED[kind] : []) {
    if (actor.credential) requireWriteScope(actor.credential.writes, permission);
  }
  requireRights(actor, kind);
}

export function mayAddTags(actor: Actor): boolean {
  return can(actor, 'tags:create') && (actor.credential?.writes.includes('tags') ?? true);
}
