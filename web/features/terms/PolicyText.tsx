import { Box, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDate } from '../../ui/format';
import { DocumentText } from '../../ui/markdown/DocumentText';

interface PolicyTextProps {
  policy: {
    name: string;
    version: number;
    publishedAt: string;
    content: string;
    isMarkdown: boolean;
  };
  children?: ReactNode;
}

export function PolicyText({ policy, children }: PolicyTextProps): ReactNode {
  return (
    <Stack gap="2">
      <HStack justify="space-between" align="baseline">
        <Heading as="h3" size="sm">
          {policy.name}
        </Heading>
        <Text color="fg.muted" fontSize="xs" flexShrink="0">
          Version {policy.version}, {formatDate(policy.publishedAt)}
        </Text>
      </HStack>
      <Box
        role="document"
        aria-label={policy.name}
        tabIndex={0}
        p="4"
        maxH="64"
        overflowY="auto"
        bg="bg"
        borderWidth="1px"
        rounded="md"
        focusVisibleRing="inside"
      >
        <DocumentText document={policy} headings="h4" />
      </Box>
      {children}
    </Stack>
  );
}
