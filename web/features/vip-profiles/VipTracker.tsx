import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { VipTracker_workspace$key } from '../../__generated__/VipTracker_workspace.graphql';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { VipTable } from './VipTable';

const fragment = graphql`
  fragment VipTracker_workspace on Workspace {
    vipProfiles(first: 10, sort: { key: THREAT_SCORE }) {
      nodes {
        ...VipTable_profiles
      }
    }
  }
`;

/** The VIPs of every company, those most at risk first. */
export function VipTracker({ workspace }: { workspace: VipTracker_workspace$key }): ReactNode {
  const { vipProfiles } = useFragment(fragment, workspace);
  const { viewer } = useWorkspace();
  if (!vipProfiles || (!viewer.isAdmin && vipProfiles.nodes.length === 0)) return null;
  return (
    <Panel title="VIP Tracker" flush>
      {vipProfiles.nodes.length > 0 ? (
        <VipTable profiles={vipProfiles.nodes} isTracker />
      ) : (
        <Empty title="No items yet" hint="The people whom customers make VIPs appear here." />
      )}
    </Panel>
  );
}
