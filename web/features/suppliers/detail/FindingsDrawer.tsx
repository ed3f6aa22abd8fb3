import { Badge, Box, Flex, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { FindingsDrawer_group$key } from '../../../__generated__/FindingsDrawer_group.graphql';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { SeverityBadge } from '../../../ui/badges';
import { SideDrawer } from '../../../ui/dialogs';
import { LongText, OutsideLink, ShortList } from '../../../ui/displays';
import { countOf, formatDate, titleCase } from '../../../ui/format';

const fragment = graphql`
  fragment FindingsDrawer_group on SupplierRiskGroup {
    name
    severity
    checkName
    checkType
    description
    solution
    isScored
    findings {
      uuid
      subject
      severity
      evidence
      cves
      link
      foundAt
      isDisputed
    }
  }
`;

interface FindingsDrawerProps {
  group: FindingsDrawer_group$key;
  /** What can be done about one. */
  actionOf: (findingUuid: string) => ReactNode;
  onClose: () => void;
}

export function FindingsDrawer({
  group: groupKey,
  actionOf,
  onClose,
}: FindingsDrawerProps): ReactNode {
  const { path } = useWorkspace();
  const group = useFragment(fragment, groupKey);
  return (
    <SideDrawer title={group.name} onClose={onClose}>
      <Stack gap="5" overflowWrap="anywhere">
        <HStack wrap="wrap" color="fg.muted">
          <SeverityBadge severity={group.severity} />
          <Text>
            {titleCase(group.checkType)} · {group.checkName}
          </Text>
          {!group.isScored && <Badge variant="outline">Not in the score</Badge>}
        </HStack>
        <Text>{group.description}</Text>
        <Box>
          <Heading as="h3" size="sm" mb="1">
            The fix
          </Heading>
          <Text>{group.solution}</Text>
        </Box>
        <Heading as="h3" size="sm">
          {countOf(group.findings.length, 'finding')}
        </Heading>
        {group.findings.map(
          ({ uuid, subject, severity, evidence, cves, link, foundAt, isDisputed }) => (
            <Stack
              key={uuid ?? subject}
              role="group"
              aria-label={subject}
              gap="2"
              p="3.5"
              borderWidth="1px"
              rounded="lg"
            >
              <Flex gap="3" justify="space-between" align="start">
                <Text fontWeight="medium">{subject}</Text>
                <SeverityBadge severity={severity} />
              </Flex>
              {evidence && (
                <Box color="fg.muted">
                  <LongText text={evidence} />
                </Box>
              )}
              {cves.length > 0 && (
                <ShortList
                  items={cves.map((cve) => (
                    <AppLink
                      to={path(`global-intel/vulnerabilities/${cve}`)}
                      color="informational.fg"
                    >
                      {cve}
                    </AppLink>
                  ))}
                />
              )}
              {link && <OutsideLink href={link} />}
              <Text color="fg.muted" fontSize="xs">
                Since {formatDate(foundAt)}
              </Text>
              {isDisputed ? (
                <Badge variant="outline" alignSelf="start">
                  Disputed: staff have yet to decide
                </Badge>
              ) : (
                uuid && actionOf(uuid)
              )}
            </Stack>
          ),
        )}
      </Stack>
    </SideDrawer>
  );
}
