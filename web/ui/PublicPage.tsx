import { Box, Center, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ColourModeToggle } from './ColourMode';
import { Logo } from './Logo';
import { Panel } from './Panel';

interface PublicPageProps {
  title: string;
  description?: string;
  width?: string;
  children: ReactNode;
}

/** The frame of the screens outside the shell. */
export function PublicPage({
  title,
  description,
  width = 'md',
  children,
}: PublicPageProps): ReactNode {
  return (
    <Center
      as="main"
      minH="100vh"
      p="6"
      bgImage="radial-gradient(60rem 30rem at top, {colors.brand.subtle}, transparent)"
    >
      <title>{`${title} · Parapet`}</title>
      <Box position="absolute" top="4" right="4">
        <ColourModeToggle />
      </Box>
      <Stack w="full" maxW={width} gap="6" align="center">
        <Logo />
        <Panel w="full" p="3" shadow="md">
          <Heading as="h1" size="xl" letterSpacing="tight">
            {title}
          </Heading>
          {description && (
            <Text color="fg.muted" mt="1.5">
              {description}
            </Text>
          )}
          <Box mt="6">{children}</Box>
        </Panel>
      </Stack>
    </Center>
  );
}
