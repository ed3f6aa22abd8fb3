import { Button, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { Link } from 'react-router';
import type { RiskPanelQuery } from '../../../__generated__/RiskPanelQuery.graphql';
import { useWorkspace } from '../../../app/workspace';
import { SeverityBadge } from '../../../ui/badges';
import { Facts, LongText, LongValue, ShortList } from '../../../ui/displays';
import { Loading } from '../../../ui/states';
import { GuardedBadge, IdentityBadge } from '../labels';
import type { Graph, GraphLink, GraphRisk } from './shape';
import { Neighbour, Part, SidePanel } from './SidePanel';

const query = graphql`
  query RiskPanelQuery($uuid: UUID!) {
    risk(uuid: $uuid) {
      assetName
      isGuarded
      isWithheld
      type {
        uuid
      }
      details {
        description
        affectedAreas
        additionalInformation {
          label
          value
        }
      }
    }
  }
`;

function SeeRisk({
  uuid,
  personUuid,
}: {
  uuid: string;
  personUuid: string | undefined;
}): ReactNode {
  const { path } = useWorkspace();
  const type = useLazyLoadQuery<RiskPanelQuery>(query, { uuid }).risk?.type;
  const to = personUuid && type ? `people/${personUuid}/risk-types/${type.uuid}` : `risks/${uuid}`;
  return (
    <Button asChild size="sm" colorPalette="brand">
      <Link to={path(to)}>See Risk</Link>
    </Button>
  );
}

function Details({ uuid }: { uuid: string }): ReactNode {
  const { risk } = useLazyLoadQuery<RiskPanelQuery>(query, { uuid });
  if (!risk?.details) return <Text color="fg.muted">This risk has been deleted.</Text>;
  if (risk.isWithheld)
    return (
      <Text color="fg.muted">This risk is private to the VIP. Only they see its details.</Text>
    );
  const { description, affectedAreas, additionalInformation } = risk.details;
  const areas = affectedAreas.length > 0 ? affectedAreas : [risk.assetName].filter(Boolean);
  return (
    <>
      <LongText text={description} />
      <Part title="Affected Areas">
        <ShortList items={areas} />
      </Part>
      {!risk.isGuarded && additionalInformation.length > 0 && (
        <Part title="Additional Information">
          <Facts
            facts={additionalInformation.map(({ label, value }) => [
              label,
              <LongValue text={value} />,
            ])}
          />
        </Part>
      )}
    </>
  );
}

interface RiskPanelProps {
  graph: Graph;
  risk: GraphRisk;
  /** Set when it was reached from a person, whose own risk it then shows. */
  through: GraphLink | undefined;
  onPick: (uuid?: string) => void;
}

export function RiskPanel({ graph, risk, through, onPick }: RiskPanelProps): ReactNode {
  const links = graph.links.filter((link) => link.to === risk.uuid);
  const sharers = new Set(links.map((link) => link.from));
  const own = through ?? (links.length === 1 ? links[0] : undefined);
  const uuid = own?.riskUuid ?? risk.uuid;
  const action = (
    <Loading fallback={<span />}>
      <SeeRisk uuid={uuid} personUuid={own?.from} />
    </Loading>
  );
  const people = graph.people
    .filter((person) => sharers.has(person.uuid))
    .map((person) => (
      <Neighbour label={person.label} onClick={() => onPick(person.uuid)}>
        <IdentityBadge type={person.identityType} />
      </Neighbour>
    ));
  return (
    <SidePanel kind="Risk" title={risk.label} action={action} onClose={() => onPick()}>
      <HStack>
        <SeverityBadge severity={(own ?? risk).severity} />
        {risk.isGuarded && <GuardedBadge />}
        {!own && (
          <Text color="fg.muted">The details are those of the worst of {links.length}.</Text>
        )}
      </HStack>
      <Loading>
        <Details uuid={uuid} />
      </Loading>
      <Part title="People">
        <ShortList items={people} />
      </Part>
    </SidePanel>
  );
}
