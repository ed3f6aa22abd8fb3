import type { ReactNode } from 'react';
import { LinkTabs } from '../../ui/LinkTabs';
import { Screen } from '../../ui/Screen';
import { DOCS } from './labels';

const TABS = { Documents: DOCS, Categories: `${DOCS}/categories` };

interface DocsFrameProps {
  page: keyof typeof TABS;
  actions: ReactNode;
  children: ReactNode;
}

export function DocsFrame({ page, actions, children }: DocsFrameProps): ReactNode {
  const tabs = Object.entries(TABS).map(([label, to]) => ({
    label,
    to,
    isCurrent: label === page,
  }));
  return (
    <Screen
      title="Docs"
      description="Your terms and policies, guides for your users, and notes for your staff."
      actions={actions}
    >
      <LinkTabs label="Docs" tabs={tabs} />
      {children}
    </Screen>
  );
}
