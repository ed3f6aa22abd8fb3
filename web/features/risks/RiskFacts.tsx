import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { RiskFacts_risk$key } from '../../__generated__/RiskFacts_risk.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Facts, TagBadges } from '../../ui/displays';
import { formatDateTime, titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { toolName } from '../imports/wording';
import { TicketLinks } from '../integrations/TicketLinks';

const SOURCE_NAMES: Record<string, string> = {
  dehashed: 'DeHashed',
  hibp: 'Have I Been Pwned',
  intelx: 'Intelligence X',
  'leak-export': 'Imported file',
};

export function RiskFacts({ risk: riskKey }: { risk: RiskFacts_risk$key }): ReactNode {
  const { path } = useWorkspace();
  const risk = useFragment(
    graphql`
      fragment RiskFacts_risk on Risk {
        reference
        checkType
        checkName
        sources
        firstSeenAt
        lastSeenAt
        reopenedAt
        company {
          uuid
          name
        }
        asset {
          uuid
          value
          label
          fingerprint
          host {
            uuid
            value
          }
        }
        tickets {
          ...TicketLinks_tickets
        }
        tags {
          name
        }
      }
    `,
    riskKey,
  );
  const host = risk.asset?.host ?? risk.asset;
  const hostLink = host && (
    <AppLink
      to={`${path('risks', risk.company?.uuid)}?affectable_uuid=${host.uuid}`}
      color="informational.fg"
    >
      All risks on {host.value}
    </AppLink>
  );
  const assetLink = risk.asset && (
    <AppLink
      to={path(`assets/${risk.asset.uuid}`, risk.company?.uuid)}
      color="informational.fg"
      title="Where it stands, and why"
    >
      {risk.asset.label}
    </AppLink>
  );
  const tags = risk.tags && risk.tags.length > 0 && <TagBadges tags={risk.tags} />;
  return (
    <Panel title="Details">
      <Facts
        facts={[
          ['Reference', risk.reference],
          ['Company', risk.company?.name],
          ['Asset', assetLink],
          ['Same host', hostLink],
          ['Software', risk.asset?.fingerprint],
          ['Check type', titleCase(risk.checkType)],
          ['Check name', risk.checkName],
          [
            'Reported by',
            risk.sources.map((source) => SOURCE_NAMES[source] ?? toolName(source)).join(', '),
          ],
          ['First seen', formatDateTime(risk.firstSeenAt)],
          ['Last seen', formatDateTime(risk.lastSeenAt)],
          ['Reopened', risk.reopenedAt && formatDateTime(risk.reopenedAt)],
          [
            'Ticket',
            risk.tickets && risk.tickets.length > 0 && <TicketLinks tickets={risk.tickets} />,
          ],
          ['Tags', tags],
        ]}
      />
    </Panel>
  );
}
