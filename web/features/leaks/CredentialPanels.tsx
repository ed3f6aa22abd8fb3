import { Badge, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { CredentialPanels_risk$key } from '../../__generated__/CredentialPanels_risk.graphql';
import { Facts, LongText, ShortList } from '../../ui/displays';
import { formatDate } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Cleartext } from './Cleartext';
import { LISTS } from './leak-form';

/** What one breach holds of one address, and what is known of the breach. */
export function CredentialPanels({ risk }: { risk: CredentialPanels_risk$key }): ReactNode {
  const { id, leakedCredential: credential } = useFragment(
    graphql`
      fragment CredentialPanels_risk on Risk {
        id
        leakedCredential {
          email
          domain {
            value
          }
          breach {
            uuid
            title
            domain
            description
            dataClasses
          }
          breachedAt
          isAzure
          sources
          passwords
          hashes
          usernames
          names
          phoneNumbers
          addresses
          ipAddresses
          vins
          cleartext {
            ...Cleartext_access
          }
        }
      }
    `,
    risk,
  );
  if (!credential) return null;
  const { breach, breachedAt } = credential;
  const lists = LISTS.filter(([list]) => credential[list].length > 0);
  const dataClasses = breach.dataClasses.length > 0 && (
    <Flex wrap="wrap" gap="1">
      {breach.dataClasses.map((name) => (
        <Badge key={name} variant="surface" whiteSpace="normal">
          {name}
        </Badge>
      ))}
    </Flex>
  );
  return (
    <>
      <Panel title="Leaked Data" action={<Cleartext riskId={id} access={credential.cleartext} />}>
        <Stack gap="3">
          <Facts
            facts={[
              ['Email', credential.email],
              ['Domain', credential.domain?.value],
              ['Azure', credential.isAzure && 'Signs in to Microsoft Entra ID'],
              ...lists.map(
                ([list, label]) => [label, <ShortList items={credential[list]} />] as const,
              ),
            ]}
          />
          {lists.length === 0 && (
            <Text color="fg.muted">
              The source says only that the address is in this breach, not what was taken with it.
            </Text>
          )}
        </Stack>
      </Panel>
      <Panel title="Breach">
        <Stack gap="3">
          <Facts
            facts={[
              ['Name', breach.title],
              ['Site', breach.domain],
              ['Latest breach date', breachedAt && formatDate(breachedAt.slice(0, 10))],
              ['Data in the breach', dataClasses],
              ['Sources', credential.sources.join(', ')],
            ]}
          />
          {breach.description && <LongText text={breach.description} />}
          {!breach.uuid && (
            <Text color="fg.muted">The public catalogue of breaches has no entry for it.</Text>
          )}
        </Stack>
      </Panel>
    </>
  );
}
