import { Button, Flex, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ContactsPanel_takedown$key } from '../../../__generated__/ContactsPanel_takedown.graphql';
import { defangWithin } from '../../../ui/defang';
import { Defanged } from '../../../ui/Defanged';
import { Time } from '../../../ui/displays';
import { titleCase } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { MailStatusBadge } from '../../mail/MailStatusBadge';
import { NoticeDrawer, type Draft } from './NoticeDrawer';

const PARTIES = [
  ['REGISTRAR', 'DOMAIN_RECORD'],
  ['HOST', 'HOST_RECORD'],
] as const;

const fragment = graphql`
  fragment ContactsPanel_takedown on Takedown {
    id
    host
    evidenceStatus
    evidence {
      part
      note
    }
    contacts {
      party
      name
      resource
      emails
      phones
    }
    notices {
      party
      status
      createdAt
    }
    noticeDrafts {
      party
      recipient
      subject
      body
    }
  }
`;

/** Who can take the site down, and whether they have been told. */
export function ContactsPanel({
  takedown: takedownKey,
}: {
  takedown: ContactsPanel_takedown$key;
}): ReactNode {
  const takedown = useFragment(fragment, takedownKey);
  const [writing, setWriting] = useState<Draft>();
  const cardOf = ([party, part]: (typeof PARTIES)[number]): ReactNode => {
    const contact = takedown.contacts.find((one) => one.party === party);
    const draft = takedown.noticeDrafts?.find((one) => one.party === party);
    const notice = takedown.notices?.findLast((one) => one.party === party);
    const whyNot =
      takedown.evidenceStatus === 'GATHERING'
        ? 'Looking it up…'
        : (takedown.evidence?.find((one) => one.part === part)?.note ??
          'It has not been looked up.');
    return (
      <Stack
        key={party}
        role="group"
        aria-label={titleCase(party)}
        gap="1"
        p="4"
        bg="bg.subtle"
        borderWidth="1px"
        rounded="md"
        overflowWrap="anywhere"
      >
        <Text color="fg.muted" fontSize="xs">
          {titleCase(party)}{' '}
          {contact && (
            <>
              of <Defanged value={contact.resource} />
            </>
          )}
        </Text>
        <Text fontWeight="semibold">{contact?.name ?? 'Not known'}</Text>
        {!contact && <Text color="fg.muted">{defangWithin(whyNot, takedown.host)}</Text>}
        {contact?.emails.length === 0 && (
          <Text color="fg.muted">Its record gives no abuse address. Look on its website.</Text>
        )}
        {[...(contact?.emails ?? []), ...(contact?.phones ?? [])].map((way) => (
          <Text key={way}>{way}</Text>
        ))}
        <Flex mt="auto" pt="2" gap="2" wrap="wrap" align="center" justify="space-between">
          <Flex gap="2" align="center" color="fg.muted" fontSize="xs">
            {notice ? (
              <>
                <MailStatusBadge status={notice.status} /> <Time value={notice.createdAt} />
              </>
            ) : (
              'No notice yet'
            )}
          </Flex>
          {draft && (
            <Button
              size="xs"
              {...(notice ? { variant: 'outline' } : { colorPalette: 'brand' })}
              onClick={() => setWriting(draft)}
            >
              <Mail /> {notice ? 'Write again' : 'Write notice'}
            </Button>
          )}
        </Flex>
      </Stack>
    );
  };
  return (
    <Panel title="Abuse Contacts">
      <SimpleGrid columns={{ base: 1, xl: 2 }} gap="3">
        {PARTIES.map(cardOf)}
      </SimpleGrid>
      {writing && (
        <NoticeDrawer
          takedownId={takedown.id}
          draft={writing}
          onClose={() => setWriting(undefined)}
        />
      )}
    </Panel>
  );
}
