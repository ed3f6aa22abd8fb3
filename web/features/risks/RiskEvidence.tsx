import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { RiskEvidence_risk$key } from '../../__generated__/RiskEvidence_risk.graphql';
import { defangWithin } from '../../ui/defang';
import { Defanged, VisitButton } from '../../ui/Defanged';
import { CodeBlock, Facts, LongText, LongValue, OutsideLink, ShortList } from '../../ui/displays';
import { formatDateTime } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { CredentialPanels } from '../leaks/CredentialPanels';
import { DarkWebPanels } from '../leaks/DarkWebPanels';
import { Exchanges } from './Exchanges';
import { isHostile } from './hostile';
import { isLeak } from './risk-form';

function HostileAddress({ address }: { address: string }): ReactNode {
  return (
    <Flex align="center" justify="space-between" gap="3">
      <Defanged value={address} fontSize="xs" />
      {/^https?:\/\//i.test(address) && <VisitButton url={address} size="xs" />}
    </Flex>
  );
}

/** What is wrong, how to fix it, and the proof. */
export function RiskEvidence({ risk: riskKey }: { risk: RiskEvidence_risk$key }): ReactNode {
  const risk = useFragment(
    graphql`
      fragment RiskEvidence_risk on Risk {
        kind
        assetName
        ...CredentialPanels_risk
        ...DarkWebPanels_risk
        details {
          description
          solution
          affectedAreas
          externalLinks
          moduleOutput
          uniqueName
          category
          isExploitAvailable
          source
          data
          researcherComment
          additionalInformation {
            label
            value
          }
          exchanges {
            request
            response
          }
          proof {
            checkedAt
            moduleOutput
            exchanges {
              request
              response
            }
          }
        }
      }
    `,
    riskKey,
  );
  const { kind, assetName, details } = risk;
  if (!details) return <div />;
  const isLookalike = isHostile(kind);
  const safe = (text: string): string => (isLookalike ? defangWithin(text, assetName) : text);
  const exchanges = details.exchanges.map(({ request, response }) => ({
    request: safe(request),
    response: safe(response),
  }));
  const facts = [
    ['Unique name', details.uniqueName],
    ['Category', details.category],
    ['Exploit available', details.isExploitAvailable && 'Yes'],
    ['Source', details.source],
    ...details.additionalInformation.map(
      ({ label, value }) => [label, <LongValue text={safe(value)} />] as const,
    ),
  ] as const;
  return (
    <Stack gap="4">
      {details.proof && (
        <Panel title="Proof of Fix" borderColor="low.border">
          <Stack gap="3">
            <Text color="fg.muted">
              What the check saw on {formatDateTime(details.proof.checkedAt)}. What it saw before is
              further down.
            </Text>
            <CodeBlock label="proof" code={safe(details.proof.moduleOutput)} />
            <Exchanges exchanges={details.proof.exchanges} />
          </Stack>
        </Panel>
      )}
      <Panel title="Description">
        <LongText text={safe(details.description)} />
      </Panel>
      <CredentialPanels risk={risk} />
      <DarkWebPanels risk={risk} />
      <Panel title="Solution" borderColor={details.solution ? 'low.border' : undefined}>
        <LongText text={safe(details.solution)} />
      </Panel>
      {details.researcherComment && (
        <Panel title="Researcher Comment">
          <LongText text={details.researcherComment} />
        </Panel>
      )}
      {details.data && (
        <Panel title="Data">
          <CodeBlock label="data" code={details.data} />
        </Panel>
      )}
      {details.affectedAreas.length > 0 && (
        <Panel title="Affected Areas">
          <ShortList
            items={details.affectedAreas.map((area) =>
              isLookalike ? (
                <HostileAddress address={area} />
              ) : (
                <Text fontFamily="mono" fontSize="xs">
                  {area}
                </Text>
              ),
            )}
          />
        </Panel>
      )}
      {kind !== 'INTELLIGENCE' && !isLeak(kind) && (
        <>
          <Panel title="Module Output">
            {details.moduleOutput ? (
              <CodeBlock label="module output" code={safe(details.moduleOutput)} />
            ) : (
              <Text color="fg.muted">No Module Output to display.</Text>
            )}
          </Panel>
          <Panel title="Requests / Responses">
            <Stack gap="3">
              {details.exchanges.length === 0 && (
                <Text color="fg.muted">No Requests / Responses to display.</Text>
              )}
              <Exchanges exchanges={exchanges} />
            </Stack>
          </Panel>
        </>
      )}
      {facts.some(([, value]) => value) && (
        <Panel title="Additional Information">
          <Facts facts={facts} />
        </Panel>
      )}
      {details.externalLinks.length > 0 && (
        <Panel title="External Links">
          <ShortList
            items={details.externalLinks.map((href) =>
              isLookalike ? <HostileAddress address={href} /> : <OutsideLink href={href} />,
            )}
          />
        </Panel>
      )}
    </Stack>
  );
}
