import { Link, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  BreachTable_breaches$data,
  BreachTable_breaches$key,
} from '../../../__generated__/BreachTable_breaches.graphql';
import { SideDrawer } from '../../../ui/dialogs';
import { Facts } from '../../../ui/displays';
import { formatNumber } from '../../../ui/format';
import { DataTable } from '../../../ui/table/DataTable';
import { DemoBadge } from '../../checks/labels';
import { INTEL } from '../addresses';
import { formatDay, Muted, Figure, Chips, TwoLines } from '../labels';

export const INCIDENT_VIEWS = { Breaches: INTEL.breaches, 'Leak-site claims': INTEL.leakPosts };

export const BREACH_SORT_KEYS = [
  { key: 'ADDED_AT', direction: 'DESC' },
  { key: 'BREACHED_AT', direction: 'DESC' },
  { key: 'ACCOUNT_COUNT', direction: 'DESC' },
  { key: 'TITLE', direction: 'ASC' },
] as const;

const fragment = graphql`
  fragment BreachTable_breaches on Breach @relay(plural: true) {
    id
    title
    domain
    description
    accountCount
    dataClasses
    industries
    isVerified
    isFabricated
    isSpamList
    isStealerLog
    isDemo
    breachedAt
    addedAt
  }
`;
type Breach = BreachTable_breaches$data[number];

function cautionsOf({ isVerified, isFabricated, isSpamList, isStealerLog }: Breach): string[] {
  const cautions = {
    Unverified: !isVerified,
    Fabricated: isFabricated,
    'Spam list': isSpamList,
    'Stealer log': isStealerLog,
  };
  return Object.entries(cautions).flatMap(([label, applies]) => (applies ? label : []));
}

function BreachDrawer({ breach, onClose }: { breach: Breach; onClose: () => void }): ReactNode {
  return (
    <SideDrawer title={breach.title} onClose={onClose}>
      <Stack gap="5">
        <Text whiteSpace="pre-wrap" overflowWrap="anywhere" lineHeight="tall">
          {breach.description}
        </Text>
        <Facts
          facts={[
            ['Domain', breach.domain],
            ['Accounts', formatNumber(breach.accountCount)],
            ['Breached', formatDay(breach.breachedAt)],
            ['Made public', formatDay(breach.addedAt)],
            ['Exposed', <Chips key="exposed" names={breach.dataClasses} />],
            ['Likely industry', breach.industries.join(', ')],
            ['Standing', cautionsOf(breach).join(', ') || 'Verified'],
            ['Source', breach.isDemo ? <DemoBadge /> : 'Have I Been Pwned (CC BY 4.0)'],
          ]}
        />
      </Stack>
    </SideDrawer>
  );
}

interface BreachTableProps {
  breaches: BreachTable_breaches$key;
  /** Only the name and the size. */
  isBrief?: boolean;
  /** Why each is listed, by its id. They take the place of what was exposed. */
  reasons?: ReadonlyMap<string, ReactNode>;
}

export function BreachTable({ breaches, isBrief = false, reasons }: BreachTableProps): ReactNode {
  const rows = useFragment(fragment, breaches);
  const [open, setOpen] = useState<Breach>();
  return (
    <>
      <DataTable
        label="Breaches"
        rows={rows}
        sortKeys={isBrief ? undefined : BREACH_SORT_KEYS}
        onOpen={setOpen}
        columns={[
          {
            header: 'Breach',
            sortKey: 'TITLE',
            cell: (row) => (
              <TwoLines below={[row.domain, ...cautionsOf(row)].filter(Boolean).join(' · ')}>
                <Link as="button" color="fg" onClick={() => setOpen(row)}>
                  {row.title}
                </Link>
              </TwoLines>
            ),
          },
          reasons
            ? { header: 'Why it is listed', width: '36%', cell: ({ id }) => reasons.get(id) }
            : !isBrief && {
                header: 'Exposed',
                width: '30%',
                cell: ({ dataClasses }) => <Muted>{dataClasses.join(', ')}</Muted>,
              },
          {
            header: 'Accounts',
            sortKey: 'ACCOUNT_COUNT',
            width: '32',
            cell: (row) => <Figure value={row.accountCount} />,
          },
          !isBrief && {
            header: 'Breached',
            sortKey: 'BREACHED_AT',
            width: '36',
            isOptional: true,
            cell: (row) => <Muted>{formatDay(row.breachedAt)}</Muted>,
          },
          {
            header: 'Made public',
            sortKey: 'ADDED_AT',
            width: '36',
            cell: (row) => <Muted>{formatDay(row.addedAt)}</Muted>,
          },
        ]}
      />
      {open && <BreachDrawer breach={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
