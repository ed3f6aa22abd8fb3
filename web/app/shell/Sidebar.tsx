import { Box, Button, Center, Flex, Kbd, Stack, Text } from '@chakra-ui/react';
import { ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { AppLink } from '../../ui/AppLink';
import { Logo } from '../../ui/Logo';
import { withoutPrefix } from '../scope';
import { useWorkspace } from '../workspace';
import { reachesSeveralCompanies, sidebarItems } from './navigation';

const NAME_LENGTH = 17;

function CurrentCompany({
  isExpanded,
  onSwitch,
}: {
  isExpanded: boolean;
  onSwitch?: () => void;
}): ReactNode {
  const { singleCompany, organisation } = useWorkspace();
  const name = singleCompany?.name ?? organisation?.name ?? 'All companies';
  const content = (
    <>
      <Center
        boxSize="6"
        flexShrink="0"
        rounded="sm"
        bg="accent.solid"
        color="accent.contrast"
        fontSize="xs"
        fontWeight="bold"
        aria-hidden
      >
        {[...name][0]?.toUpperCase()}
      </Center>
      <Text srOnly={!isExpanded} flex="1" textAlign="start" fontWeight="medium" truncate>
        {name.length > NAME_LENGTH ? `${name.slice(0, NAME_LENGTH)}…` : name}
      </Text>
    </>
  );
  if (!onSwitch) {
    return (
      <Flex h="10" px="2" gap="2.5" align="center" title={name}>
        {content}
      </Flex>
    );
  }
  return (
    <Button
      variant="outline"
      px="7px"
      gap="2.5"
      minW="0"
      title="Switch Company"
      aria-keyshortcuts="Control+Space"
      onClick={onSwitch}
    >
      <Text srOnly>Switch Company:</Text>
      {content}
      {isExpanded && <ChevronsUpDown style={{ width: 14, opacity: 0.7 }} />}
    </Button>
  );
}

export function Sidebar({
  isExpanded,
  onSwitchCompany,
}: {
  isExpanded: boolean;
  onSwitchCompany: () => void;
}): ReactNode {
  const workspace = useWorkspace();
  const screen = withoutPrefix(useLocation().pathname);
  const canSwitch = reachesSeveralCompanies(workspace);
  return (
    <Stack
      as="nav"
      aria-label="Main"
      w={isExpanded ? '14.5rem' : '4rem'}
      flexShrink="0"
      px="3"
      pb="4"
      gap="1"
      bg="bg.panel"
      borderRightWidth="1px"
      overflowY="auto"
      overflowX="hidden"
      css={{ '& > *': { flexShrink: 0 } }}
    >
      <Flex h="14" px="1.5" align="center" flexShrink="0">
        <AppLink to="/" _hover={{ textDecoration: 'none' }}>
          <Logo markOnly={!isExpanded} />
        </AppLink>
      </Flex>
      <CurrentCompany isExpanded={isExpanded} onSwitch={canSwitch ? onSwitchCompany : undefined} />
      <Box h="2" />
      {sidebarItems(workspace).map(({ label, to, icon: Icon, matches }) => {
        const isCurrent = matches.test(screen);
        return (
          <Button
            key={label}
            asChild
            size="sm"
            variant={isCurrent ? 'subtle' : 'ghost'}
            colorPalette={isCurrent ? 'brand' : 'gray'}
            color={isCurrent ? undefined : 'fg.muted'}
            justifyContent="start"
            px="11px"
            gap="3"
          >
            <Link
              to={to}
              aria-current={isCurrent ? 'page' : undefined}
              title={isExpanded ? undefined : label}
            >
              <Icon />
              <Text srOnly={!isExpanded}>{label}</Text>
            </Link>
          </Button>
        );
      })}
      {isExpanded && canSwitch && (
        <Text mt="auto" px="2" fontSize="xs" color="fg.muted">
          <Kbd size="sm">Ctrl</Kbd> <Kbd size="sm">Space</Kbd> to switch
        </Text>
      )}
    </Stack>
  );
}
