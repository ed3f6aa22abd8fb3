import { Box, Flex, Heading, type BoxProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface PanelProps extends Omit<BoxProps, 'title'> {
  title?: string;
  action?: ReactNode;
  /** For content that runs to the panel's edges, such as a table. */
  flush?: boolean;
}

export function Panel({ title, action, flush = false, children, ...props }: PanelProps): ReactNode {
  return (
    <Box
      as={title ? 'section' : 'div'}
      aria-label={title}
      bg="bg.panel"
      borderWidth="1px"
      rounded="lg"
      minW="0"
      overflow={flush ? 'clip' : undefined}
      {...props}
    >
      {title && (
        <Flex px="5" pt="4" pb={flush ? '3' : '0'} align="center" justify="space-between" gap="3">
          <Heading size="sm">{title}</Heading>
          {action}
        </Flex>
      )}
      {flush ? (
        children
      ) : (
        <Box p="5" pt={title ? '3.5' : '5'}>
          {children}
        </Box>
      )}
    </Box>
  );
}
