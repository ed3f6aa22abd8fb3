import { Stack, Text } from '@chakra-ui/react';
import { CircleCheck } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Attention_company$key } from '../../__generated__/Attention_company.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { AssetLink } from './labels';

const fragment = graphql`
  fragment Attention_company on Company {
    pending: assets(filter: { standings: [PENDING] }, first: 3) {
      totalCount
      nodes {
        uuid
        type
        label
        value
        via {
          evidence
        }
      }
    }
    unchecked: assets(filter: { couldNotCheck: true }, first: 3) {
      totalCount
      nodes {
        uuid
        type
        label
        value
        checks {
          name
          outcome
          note
        }
      }
    }
    overLimit: assets(
      filter: { isOverLimit: true, types: [DOMAIN, SUB_DOMAIN, IP_ADDRESS] }
      first: 3
    ) {
      totalCount
      nodes {
        uuid
        type
        label
        value
      }
    }
  }
`;

type Named = ComponentProps<typeof AssetLink>['asset'];

interface ConcernProps<Asset> {
  title: string;
  hint: string;
  /** The list that has them all. */
  screen: string;
  assets: { readonly totalCount: number; readonly nodes: readonly Asset[] } | null | undefined;
  noteOf?: (asset: Asset) => string | undefined;
}

function Concern<Asset extends Named>(props: ConcernProps<Asset>): ReactNode {
  const { title, hint, screen, assets, noteOf } = props;
  const { path } = useWorkspace();
  if (!assets?.totalCount) return null;
  const action = (
    <AppLink to={path(screen)} color="brand.fg" fontSize="xs">
      {assets.totalCount === 1 ? 'Show it' : `Show all ${formatNumber(assets.totalCount)}`}
    </AppLink>
  );
  return (
    <Panel title={title} action={action}>
      <Text color="fg.muted" mt="-2" mb="3">
        {hint}
      </Text>
      <Stack as="ul" gap="2.5">
        {assets.nodes.map((asset) => (
          <li key={asset.uuid}>
            <AssetLink asset={asset} />
            <Text color="fg.muted" fontSize="xs" ps="1.45rem" lineClamp={2}>
              {noteOf?.(asset)}
            </Text>
          </li>
        ))}
      </Stack>
    </Panel>
  );
}

/** What keeps the inventory from being complete, and what a person can do about it. */
export function Attention({ company }: { company: Attention_company$key }): ReactNode {
  const { pending, unchecked, overLimit } = useFragment(fragment, company);
  if (![pending, unchecked, overLimit].some((assets) => assets?.totalCount)) {
    return (
      <Panel title="Needs attention">
        <Empty
          icon={<CircleCheck />}
          title="Nothing to report."
          hint="No asset awaits approval, no check has failed, and no host is past your licence's limit."
        />
      </Panel>
    );
  }
  return (
    <>
      <Concern
        title="Awaiting approval"
        hint="These may be yours. They are not scanned or scored until someone says so."
        screen="assets/review"
        assets={pending}
        noteOf={({ via }) => via?.evidence}
      />
      <Concern
        title="Could not check"
        hint="What was known of these is kept, and the next scan tries again."
        screen="assets/all?show=could_not_check"
        assets={unchecked}
        noteOf={({ checks }) =>
          (checks ?? [])
            .filter(({ outcome }) => outcome === 'FAILED' || outcome === 'PARTIAL')
            .map(({ name, note }) => `${name}: ${note ?? 'It failed.'}`)
            .join(' ')
        }
      />
      <Concern
        title="Not monitored"
        hint="These hosts are past your licence's limit. They are listed, but not checked."
        screen="assets/all?show=over_limit&type=domain,sub_domain,ip_address"
        assets={overLimit}
      />
    </>
  );
}
