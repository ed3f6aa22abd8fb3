import { Heading, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ReviewDetail_item$key } from '../../__generated__/ReviewDetail_item.graphql';
import { AppLink } from '../../ui/AppLink';
import { SeverityBadge } from '../../ui/badges';
import { Facts, LongText } from '../../ui/displays';
import { formatDate, titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';

const fragment = graphql`
  fragment ReviewDetail_item on ReviewItem {
    uuid
    kind
    name
    subject
    ownerName
    severity
    description
    createdAt
    evidence {
      label
      value
    }
    company {
      uuid
    }
    assessment {
      uuid
    }
  }
`;

const EFFECTS = {
  RISK: 'Approving publishes and scores it, and tells the company.',
  ASSET: 'Approving puts it in scope, with what hangs from it, and starts its checks.',
  SUPPLIER_FINDING:
    'Approving changes the grade, and tells every company that follows this supplier.',
};

/** What there is to decide by. `children` are the buttons. */
export function ReviewDetail(props: {
  item: ReviewDetail_item$key;
  children: ReactNode;
}): ReactNode {
  const item = useFragment(fragment, props.item);
  const { uuid, kind, company, assessment } = item;
  const isAsset = kind === 'ASSET';
  const to = company
    ? `/company/${company.uuid}/${isAsset ? 'assets' : 'risks'}/${uuid}`
    : assessment && `/admin/suppliers/${assessment.uuid}`;
  return (
    <Panel title={`Does this belong to ${item.ownerName}?`} position="sticky" top="0">
      <Stack gap="4">
        <Stack gap="1.5" align="start">
          <Heading as="h3" size="md" overflowWrap="anywhere">
            {item.name}
          </Heading>
          {item.severity && <SeverityBadge severity={item.severity} />}
        </Stack>
        <LongText text={item.description} />
        <Facts
          facts={[
            isAsset ? ['Type', titleCase(item.subject)] : ['About', item.subject],
            ...item.evidence.map(({ label, value }) => [label, value] as const),
            ['Found', formatDate(item.createdAt)],
          ]}
        />
        <Text color="fg.muted" fontSize="xs">
          {EFFECTS[kind]}
        </Text>
        <HStack wrap="wrap">
          {props.children}
          {to && (
            <AppLink to={to} ms="auto">
              Open in full
            </AppLink>
          )}
        </HStack>
      </Stack>
    </Panel>
  );
}
