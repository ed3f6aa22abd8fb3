import type { ReactNode } from 'react';
import { TabbedScreen } from '../../ui/TabbedScreen';

const TABS = [
  ['New operation', '/admin/bulk'],
  ['History', '/admin/bulk/history'],
] as const;

export function BulkFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <TabbedScreen title="Bulk Operations" tabs={TABS}>
      {children}
    </TabbedScreen>
  );
}
