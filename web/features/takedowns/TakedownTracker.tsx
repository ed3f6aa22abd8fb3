import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router';
import type { TakedownTracker_workspace$key } from '../../__generated__/TakedownTracker_workspace.graphql';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { TakedownTable } from './TakedownTable';

const fragment = graphql`
  fragment TakedownTracker_workspace on Workspace {
    takedowns(first: 10, sort: { key: UPDATED_AT }) {
      nodes {
        ...TakedownTable_takedowns
      }
    }
  }
`;

/** The takedowns of all companies in view, those with the latest news first. */
export function TakedownTracker({
  workspace,
}: {
  workspace: TakedownTracker_workspace$key;
}): ReactNode {
  const { takedowns } = useFragment(fragment, workspace);
  const { organisation } = useWorkspace();
  if (!takedowns) return null;
  const showMore = (
    <Button asChild size="xs" variant="outline">
      <Link
        to={organisation ? `/organisation/${organisation.uuid}/takedowns` : '/takedowns'}
        aria-label="Show more takedowns"
      >
        Show more
      </Link>
    </Button>
  );
  return (
    <Panel title="Takedown Tracker" action={showMore} flush>
      {takedowns.nodes.length > 0 ? (
        <TakedownTable takedowns={takedowns.nodes} spansCompanies />
      ) : (
        <Empty title="No items yet" hint="Takedowns that customers request appear here." />
      )}
    </Panel>
  );
}
