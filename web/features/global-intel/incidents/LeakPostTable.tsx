import { Link, Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  LeakPostTable_posts$data,
  LeakPostTable_posts$key,
} from '../../../__generated__/LeakPostTable_posts.graphql';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { defangWithin } from '../../../ui/defang';
import { SideDrawer } from '../../../ui/dialogs';
import { Facts, LongText, Time } from '../../../ui/displays';
import { Notice } from '../../../ui/Notice';
import { DataTable } from '../../../ui/table/DataTable';
import { countryName } from '../../assets/labels';
import { DemoBadge } from '../../checks/labels';
import { INTEL } from '../addresses';
import { formatDay, Muted, TwoLines } from '../labels';

export const LEAK_POST_SORT_KEYS = [
  { key: 'DISCOVERED_AT', direction: 'DESC' },
  { key: 'VICTIM', direction: 'ASC' },
  { key: 'GROUP_NAME', direction: 'ASC' },
] as const;

const fragment = graphql`
  fragment LeakPostTable_posts on LeakPost @relay(plural: true) {
    id
    victim
    groupName
    domain
    country
    sector
    description
    isDemo
    discoveredAt
    group {
      uuid
      name
    }
  }
`;
type Post = LeakPostTable_posts$data[number];

export function ClaimsNotice(): ReactNode {
  return (
    <Notice tone="warning" title="Claimed by criminals, and not verified">
      Ransomware groups name victims to press them to pay. Some claims are exaggerated, recycled or
      false.
    </Notice>
  );
}

function Claimant({ post: { group, groupName } }: { post: Post }): ReactNode {
  const { path } = useWorkspace();
  return group ? (
    <AppLink to={path(`${INTEL.groups}/${group.uuid}`)}>{group.name}</AppLink>
  ) : (
    groupName
  );
}

/** Criminals also write their sites with no scheme. */
function harmless(text: string): string {
  return defangWithin(text).replace(/(?<!\[)\.onion\b/gi, '[.]onion');
}

function PostDrawer({ post, onClose }: { post: Post; onClose: () => void }): ReactNode {
  return (
    <SideDrawer title={harmless(post.victim)} onClose={onClose}>
      <Stack gap="5">
        <ClaimsNotice />
        <Facts
          facts={[
            ['Claimed by', <Claimant key="group" post={post} />],
            ['Posted as', post.groupName],
            ['Seen', formatDay(post.discoveredAt)],
            ['Domain', post.domain],
            ['Country', post.country && countryName(post.country)],
            ['Sector', post.sector],
            ['The post says', post.description && <LongText text={harmless(post.description)} />],
            ['Source', post.isDemo ? <DemoBadge /> : 'Ransomware.live'],
          ]}
        />
      </Stack>
    </SideDrawer>
  );
}

export function LeakPostTable({
  posts,
  isBrief = false,
}: {
  posts: LeakPostTable_posts$key;
  isBrief?: boolean;
}): ReactNode {
  const rows = useFragment(fragment, posts);
  const [open, setOpen] = useState<Post>();
  return (
    <>
      <DataTable
        label="Leak-site claims"
        rows={rows}
        sortKeys={isBrief ? undefined : LEAK_POST_SORT_KEYS}
        onOpen={setOpen}
        columns={[
          {
            header: 'Claimed victim',
            sortKey: 'VICTIM',
            cell: (row) => (
              <TwoLines below={row.domain}>
                <Link as="button" color="fg" onClick={() => setOpen(row)}>
                  {harmless(row.victim)}
                </Link>
              </TwoLines>
            ),
          },
          {
            header: 'Claimed by',
            sortKey: 'GROUP_NAME',
            width: '36',
            cell: (row) => <Claimant post={row} />,
          },
          !isBrief && { header: 'Sector', width: '44', cell: (row) => <Muted>{row.sector}</Muted> },
          !isBrief && {
            header: 'Country',
            width: '40',
            isOptional: true,
            cell: ({ country }) => <Muted>{country && countryName(country)}</Muted>,
          },
          {
            header: 'Seen',
            sortKey: 'DISCOVERED_AT',
            width: '32',
            cell: (row) => (
              <Muted>
                <Time value={row.discoveredAt} />
              </Muted>
            ),
          },
        ]}
      />
      {open && <PostDrawer post={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
