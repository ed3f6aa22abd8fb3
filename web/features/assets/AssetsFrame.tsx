import { Badge, Box, Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link, useLocation } from 'react-router';
import type { AssetsFrame_company$key } from '../../__generated__/AssetsFrame_company.graphql';
import { withoutPrefix } from '../../app/scope';
import { useWorkspace } from '../../app/workspace';
import { formatNumber } from '../../ui/format';
import { LinkTabs } from '../../ui/LinkTabs';
import { Screen } from '../../ui/Screen';
import { ScanStatus } from '../scans/ScanStatus';
import { ASSET_TYPES, KINDS, type AssetType, type Standing } from './kinds';

const fragment = graphql`
  fragment AssetsFrame_company on Company {
    ...ScanStatus_company
    assetSummary {
      counts {
        type
        standing
        count
      }
    }
  }
`;

const SECTIONS: { label: string; screen: string; standing?: Standing }[] = [
  { label: 'Overview', screen: 'assets' },
  { label: 'Inventory', screen: 'assets/all', standing: 'IN_SCOPE' },
  { label: 'Review', screen: 'assets/review', standing: 'PENDING' },
  { label: 'Changes', screen: 'assets/domains/changes' },
  { label: 'Locations', screen: 'assets/locations' },
  { label: 'Dependencies', screen: 'assets/dependencies', standing: 'DEPENDENCY' },
  { label: 'Out of Scope', screen: 'assets/out-of-scope', standing: 'OUT_OF_SCOPE' },
  { label: 'Discovery Scans', screen: 'assets/discovery-scans' },
];

const TYPE_LISTS: { label: string; screen: string; type?: AssetType }[] = [
  { label: 'All', screen: 'assets/all' },
  ...ASSET_TYPES.map((type) => ({
    label: KINDS[type].many,
    screen: `assets/${KINDS[type].slug}`,
    type,
  })),
];

interface AssetsFrameProps {
  company: AssetsFrame_company$key;
  /** Left out for the overview. */
  title?: string;
  description: string;
  actions?: ReactNode;
  /** Replaces the built-in scan's progress, on a screen that is about another kind of scan. */
  status?: ReactNode;
  children: ReactNode;
}

/** The heading, the scan's progress and the tabs that every asset screen has. */
export function AssetsFrame(props: AssetsFrameProps): ReactNode {
  const { title, description, actions, status, children } = props;
  const { path } = useWorkspace();
  const company = useFragment(fragment, props.company);
  const current = withoutPrefix(useLocation().pathname).replace(/^\/|\/$/g, '');
  const isInventory = TYPE_LISTS.some(({ screen }) => screen === current);
  const totalOf = (standing: Standing, type?: AssetType): number =>
    (company.assetSummary?.counts ?? [])
      .filter((count) => count.standing === standing && count.type === (type ?? count.type))
      .reduce((total, { count }) => total + count, 0);

  const tabs = SECTIONS.map(({ label, screen, standing }) => ({
    to: path(screen),
    isCurrent: screen === (isInventory ? 'assets/all' : current.replace(/\/[\da-f-]{36}$/, '')),
    label: (
      <>
        {label}
        {standing && totalOf(standing) > 0 && (
          <Badge colorPalette={standing === 'PENDING' ? 'notice' : 'gray'}>
            {formatNumber(totalOf(standing))}
          </Badge>
        )}
      </>
    ),
  }));
  const trail = title ? [{ label: 'Assets', to: path('assets') }, { label: title }] : undefined;
  return (
    <Screen title={title ?? 'Assets'} description={description} trail={trail} actions={actions}>
      {status ?? <ScanStatus company={company} />}
      <Box css={{ '& a': { xlDown: { px: '2' } } }}>
        <LinkTabs label="Asset screens" tabs={tabs} />
      </Box>
      {isInventory && (
        <Flex as="nav" aria-label="Asset types" gap="1" wrap="wrap">
          {TYPE_LISTS.map(({ label, screen, type }) => (
            <Button
              key={screen}
              asChild
              size="xs"
              px="2"
              gap="1.5"
              variant={screen === current ? 'surface' : 'ghost'}
              colorPalette={screen === current ? 'brand' : 'gray'}
            >
              <Link to={path(screen)} aria-current={screen === current ? 'page' : undefined}>
                {label}{' '}
                <Flex as="span" color={screen === current ? undefined : 'fg.muted'}>
                  {formatNumber(totalOf('IN_SCOPE', type))}
                </Flex>
              </Link>
            </Button>
          ))}
        </Flex>
      )}
      {children}
    </Screen>
  );
}
