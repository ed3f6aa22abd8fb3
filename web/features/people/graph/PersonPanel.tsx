import { Button, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWorkspace } from '../../../app/workspace';
import { SeverityBadge } from '../../../ui/badges';
import { ShortList } from '../../../ui/displays';
import { GuardedBadge, IdentityBadge, VipBadge } from '../labels';
import type { Graph, GraphLink, GraphPerson } from './shape';
import { Neighbour, Part, SidePanel } from './SidePanel';

interface PersonPanelProps {
  graph: Graph;
  person: GraphPerson;
  onFollow: (link: GraphLink) => void;
  onClose: () => void;
}

export function PersonPanel({ graph, person, onFollow, onClose }: PersonPanelProps): ReactNode {
  const { path } = useWorkspace();
  const risks = new Map(graph.risks.map((risk) => [risk.uuid, risk]));
  const lines = graph.links
    .filter((link) => link.from === person.uuid)
    .map((link) => (
      <Neighbour label={risks.get(link.to)?.label ?? ''} onClick={() => onFollow(link)}>
        {risks.get(link.to)?.isGuarded && <GuardedBadge />}
        <SeverityBadge severity={link.severity} />
      </Neighbour>
    ));
  const action = (
    <Button asChild size="sm" colorPalette="brand">
      <Link to={path(`people/${person.uuid}/risk-types`)}>View Profile</Link>
    </Button>
  );
  return (
    <SidePanel kind="Person" title={person.label} action={action} onClose={onClose}>
      <HStack>
        <IdentityBadge type={person.identityType} />
        {person.isVip && <VipBadge />}
        <Text>{person.department}</Text>
      </HStack>
      <Part title="Risks">
        {lines.length > 0 ? (
          <ShortList items={lines} />
        ) : (
          <Text color="fg.muted">No risks found</Text>
        )}
      </Part>
    </SidePanel>
  );
}
