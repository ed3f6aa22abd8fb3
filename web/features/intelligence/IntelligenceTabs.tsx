import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { LinkTabs } from '../../ui/LinkTabs';

const SCREENS = {
  Overview: 'intelligence',
  'Surface Web': 'intelligence/surface-web-intelligence',
  'Typo Squatting': 'intelligence/typo-squatting',
  'Logo Search': 'intelligence/logo-search',
};

export function IntelligenceTabs({ tab }: { tab: keyof typeof SCREENS }): ReactNode {
  const { path } = useWorkspace();
  const tabs = Object.entries(SCREENS).map(([label, screen]) => ({
    label,
    to: path(screen),
    isCurrent: label === tab,
  }));
  return <LinkTabs label="Intelligence" tabs={tabs} />;
}
