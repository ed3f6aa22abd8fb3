import { Box, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { PersonName_person$key } from '../../__generated__/PersonName_person.graphql';
import { AppLink } from '../../ui/AppLink';
import { PersonAvatar, VipBadge } from './labels';

export function addressLine(person: {
  emails: readonly { address: string }[];
  withheldEmailCount: number;
}): string {
  const addresses = person.emails.map(({ address }) => address);
  const withheld = person.withheldEmailCount > 0 ? [`${person.withheldEmailCount} private`] : [];
  return [...addresses, ...withheld].join(' · ') || 'No address';
}

/** A table's first cell. */
export function PersonName({
  person: key,
  to,
}: {
  person: PersonName_person$key;
  to: string;
}): ReactNode {
  const person = useFragment(
    graphql`
      fragment PersonName_person on Person {
        name
        imageUrl
        isVip
        withheldEmailCount
        emails {
          address
        }
      }
    `,
    key,
  );
  const { name, imageUrl, emails, withheldEmailCount } = person;
  const addresses = addressLine({ emails, withheldEmailCount });
  return (
    <HStack gap="3">
      <PersonAvatar person={{ name, imageUrl }} />
      <Box minW="0">
        <HStack>
          <AppLink to={to} title={name} fontWeight="medium" truncate>
            {name}
          </AppLink>
          {person.isVip && <VipBadge />}
        </HStack>
        <Text color="fg.muted" fontSize="xs" title={addresses} truncate>
          {addresses}
        </Text>
      </Box>
    </HStack>
  );
}
