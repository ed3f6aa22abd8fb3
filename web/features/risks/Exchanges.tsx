import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CodeBlock } from '../../ui/displays';

/** Requests beside their responses. */
export function Exchanges({
  exchanges,
}: {
  exchanges: readonly { request: string; response: string }[];
}): ReactNode {
  return exchanges.map(({ request, response }, index) => (
    <SimpleGrid key={index} columns={{ base: 1, xl: 2 }} gap="3">
      {request && <CodeBlock label="request" code={request} />}
      {response && <CodeBlock label="response" code={response} />}
    </SimpleGrid>
  ));
}
