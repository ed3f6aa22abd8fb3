import {
  Badge,
  Button,
  Center,
  Flex,
  Highlight,
  HStack,
  Link,
  Stack,
  Text,
} from '@chakra-ui/react';
import { ExternalLink, Newspaper, Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { MentionItem_mention$key } from '../../__generated__/MentionItem_mention.graphql';
import type { MentionItemReviewMutation } from '../../__generated__/MentionItemReviewMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SeverityBadge, StatusLabel } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { announce } from '../../ui/outcome';

const fragment = graphql`
  fragment MentionItem_mention on Mention {
    kind
    title
    excerpt
    publisher
    url
    matched
    publishedAt
    riskId
    risk {
      uuid
      severity
      status
    }
  }
`;

function ReviewButtons({ riskId }: { riskId: string }): ReactNode {
  const { revalidate } = useRevalidator();
  const [commit, isSaving] = useMutation<MentionItemReviewMutation>(graphql`
    mutation MentionItemReviewMutation($input: RiskReviewInput!) {
      riskReview(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const decide = (isApproved: boolean): void =>
    void commit({
      variables: { input: { id: riskId, isApproved } },
      ...announce({
        success: isApproved ? 'Published' : 'Rejected',
        failure: 'Failed to update records',
        onSuccess: () => void revalidate(),
      }),
    });
  return (
    <HStack>
      <Button size="xs" variant="outline" disabled={isSaving} onClick={() => decide(false)}>
        Someone else
      </Button>
      <Button size="xs" colorPalette="brand" disabled={isSaving} onClick={() => decide(true)}>
        Publish
      </Button>
    </HStack>
  );
}

export function MentionItem({ mention }: { mention: MentionItem_mention$key }): ReactNode {
  const { path } = useWorkspace();
  const { kind, title, excerpt, publisher, url, matched, publishedAt, risk, riskId } = useFragment(
    fragment,
    mention,
  );
  const isLeak = kind === 'LEAK_SITE';
  return (
    <Flex as="li" gap="4" px="5" py="4" align="start">
      <Center
        boxSize="9"
        flexShrink="0"
        rounded="md"
        bg={isLeak ? 'critical.subtle' : 'bg.muted'}
        color={isLeak ? 'critical.fg' : 'fg.muted'}
      >
        {isLeak ? <Skull size={17} /> : <Newspaper size={17} />}
      </Center>
      <Stack gap="1" flex="1" minW="0" overflowWrap="anywhere">
        <Text fontWeight="semibold">
          {risk ? <AppLink to={path(`risks/${risk.uuid}`)}>{title}</AppLink> : title}
        </Text>
        {excerpt && (
          <Text color="fg.muted" maxW="3xl">
            <Highlight
              query={matched}
              ignoreCase
              matchAll
              styles={{ color: 'fg', fontWeight: 'semibold' }}
            >
              {excerpt}
            </Highlight>
          </Text>
        )}
        <HStack wrap="wrap" color="fg.muted" fontSize="xs" mt="0.5">
          <Badge variant="outline" whiteSpace="normal">
            {matched}
          </Badge>
          {url ? (
            <Link href={url} target="_blank" rel="noopener noreferrer" color="informational.fg">
              {publisher} <ExternalLink size={11} />
            </Link>
          ) : (
            <Text>An unverified claim by the ransomware group {publisher}</Text>
          )}
          <span aria-hidden>·</span>
          <Time value={publishedAt} />
        </HStack>
      </Stack>
      {risk ? (
        <Stack align="end" gap="1.5" flexShrink="0">
          <SeverityBadge severity={risk.severity} />
          <StatusLabel status={risk.status} />
        </Stack>
      ) : (
        <ReviewButtons riskId={riskId} />
      )}
    </Flex>
  );
}
