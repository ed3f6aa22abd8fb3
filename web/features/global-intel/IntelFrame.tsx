import { Box, HStack } from '@chakra-ui/react';
import { Flame, Megaphone, SearchX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { LinkTabs } from '../../ui/LinkTabs';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { Upsell } from '../../ui/Upsell';
import { DemoBadge } from '../checks/labels';
import { Attribution } from './Attribution';
import { hasLoaded, NoEntries } from './NoEntries';
import { INTEL } from './addresses';
import type { Feed } from './use-feeds';

const TABS = {
  Dashboard: INTEL.dashboard,
  Vulnerabilities: INTEL.cves,
  'Malware Activity': INTEL.malware,
  'Cyber Incident Activity': INTEL.breaches,
  'Threat Group Activity': INTEL.groups,
  'Security Feeds': INTEL.securityFeeds,
};
type Tab = keyof typeof TABS;

const BENEFITS = [
  [
    Flame,
    'What attackers exploit',
    'Every CVE, with its odds of being exploited and whether it already is.',
  ],
  [Megaphone, 'Who has been hit', 'Public breaches, and the victims that ransomware groups claim.'],
  [Users, 'Who is behind it', 'Threat groups, linked to their malware, techniques and servers.'],
] as const;

/** The API decides. This only says why it has sent nothing. */
function useNeedsUpgrade(): boolean {
  const { viewer } = useWorkspace();
  return !viewer.isAdmin && viewer.company?.licence.tier === 'FREE';
}

function IntelUpsell(): ReactNode {
  return (
    <Upsell
      title="Upgrade to follow the threats beyond your own estate"
      hint="Every paid licence includes global intelligence: ask your provider to upgrade."
      benefits={BENEFITS}
    />
  );
}

interface FrameProps {
  tab: Tab;
  feeds: readonly Feed[];
  isDemo: boolean | undefined;
  children: ReactNode;
}

function DemoNote(): ReactNode {
  return (
    <HStack color="fg.muted" fontSize="xs">
      <DemoBadge /> Invented, until a real feed loads
    </HStack>
  );
}

/** The frame that the tabs share. */
export function IntelFrame({
  tab,
  description,
  feeds,
  isDemo,
  children,
}: FrameProps & { description: string }): ReactNode {
  const { path } = useWorkspace();
  const isLocked = useNeedsUpgrade() && tab !== 'Security Feeds';
  const tabs = Object.entries(TABS).map(([label, to]) => ({
    label,
    to: path(to),
    isCurrent: label === tab,
  }));
  const trail = [{ label: 'Global Intel', to: path(INTEL.dashboard) }, { label: tab }];
  return (
    <Screen
      title={tab === 'Dashboard' ? 'Global Intel' : tab}
      description={description}
      trail={trail}
      actions={isDemo && <DemoNote />}
    >
      <Box css={{ '& nav': { flexWrap: 'wrap', gap: '0' } }}>
        <LinkTabs label="Global Intel" tabs={tabs} />
      </Box>
      {isLocked ? (
        <IntelUpsell />
      ) : (
        <>
          {children}
          <Attribution feeds={feeds} />
        </>
      )}
    </Screen>
  );
}

/** The frame of one CVE, family, group or technique. */
export function IntelDetail({
  tab,
  title,
  description,
  feeds,
  isDemo,
  children,
}: FrameProps & { title: string; description?: ReactNode }): ReactNode {
  const { path } = useWorkspace();
  const isLocked = useNeedsUpgrade();
  const trail = [
    { label: 'Global Intel', to: path(INTEL.dashboard) },
    { label: tab, to: path(TABS[tab]) },
    { label: title },
  ];
  return (
    <Screen title={title} description={description} trail={trail} actions={isDemo && <DemoBadge />}>
      {isLocked ? <IntelUpsell /> : children}
      {!isDemo && <Attribution feeds={feeds} />}
    </Screen>
  );
}

export function UnknownEntry({
  tab,
  title,
  feeds,
}: Pick<FrameProps, 'tab' | 'feeds'> & { title: string }): ReactNode {
  return (
    <IntelDetail tab={tab} title={title} feeds={feeds} isDemo={false}>
      <Panel>
        {hasLoaded(feeds) ? (
          <Empty
            icon={<SearchX />}
            title="Not found"
            hint="None of the loaded feeds lists it. It may be new, or have been withdrawn."
          />
        ) : (
          <NoEntries feeds={feeds} />
        )}
      </Panel>
    </IntelDetail>
  );
}
