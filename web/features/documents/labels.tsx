import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { titleCase } from '../../ui/format';

export const DOCS = '/admin/docs';

export const SAVED = 'Documents created or updated successfully';
export const NOT_SAVED = 'Could not create or update document or category';
export const NOT_DELETED = 'Failed to delete document or category';

export const AUDIENCES = { EVERYONE: 'Every user', STAFF: 'Staff only' };

const PALETTES = { DRAFT: 'medium', PUBLISHED: 'low', REPLACED: 'gray', WITHDRAWN: 'gray' };

export function PublicationBadge({ status }: { status: keyof typeof PALETTES }): ReactNode {
  return <Badge colorPalette={PALETTES[status]}>{titleCase(status)}</Badge>;
}
