import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router';
import type { DomainAdded_domain$key } from '../../__generated__/DomainAdded_domain.graphql';
import { useWorkspace } from '../../app/workspace';
import { Notice } from '../../ui/Notice';

/** What has happened since a domain was added, and what to do next. */
export function DomainAdded({
  domain,
  onVerify,
}: {
  domain: DomainAdded_domain$key;
  onVerify: () => void;
}): ReactNode {
  const { can, path } = useWorkspace();
  const { unicode, isVerified, verifiedThrough, company } = useFragment(
    graphql`
      fragment DomainAdded_domain on ScopeDomain {
        unicode
        isVerified
        verifiedThrough
        company {
          scopeProfile {
            scanObstacle
          }
        }
      }
    `,
    domain,
  );
  const obstacle = company?.scopeProfile?.scanObstacle;
  const proof = verifiedThrough
    ? `It is under ${verifiedThrough}, so it is already verified.`
    : 'It is verified.';
  const actions = (
    <>
      {!isVerified && can('domains:update') && (
        <Button size="xs" colorPalette="brand" onClick={onVerify}>
          Verify now
        </Button>
      )}
      <Button asChild size="xs" variant="outline" bg="bg.panel">
        <Link to={path('assets')}>View assets</Link>
      </Button>
    </>
  );
  return (
    <Notice
      tone={obstacle ? 'info' : 'success'}
      title={obstacle ? `${unicode} is in scope` : `Discovery has started for ${unicode}`}
      actions={actions}
    >
      {obstacle ?? 'Its sub-domains and addresses appear under Assets as they are found.'}{' '}
      {isVerified
        ? proof
        : 'Ports are scanned only once you have verified that the domain is yours.'}
      {unicode.startsWith('www.') &&
        ` Add ${unicode.slice(4)} to discover the rest of its names too.`}
    </Notice>
  );
}
