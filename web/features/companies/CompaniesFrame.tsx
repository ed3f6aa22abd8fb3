import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { TabbedScreen } from '../../ui/TabbedScreen';

export function CompaniesFrame({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { company, organisation, path } = useWorkspace();
  const tabs = [
    ['Current', (company ?? organisation) ? path('companies') : '/admin/companies'],
    ['Archived', path('companies/archived')],
  ] as const;
  return (
    <TabbedScreen title="Companies" tabs={tabs} actions={actions}>
      {children}
    </TabbedScreen>
  );
}
