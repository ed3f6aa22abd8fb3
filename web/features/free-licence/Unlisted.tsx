import { Box, Center, Flex, Stack, Text } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../ui/format';
import { Pagination, type Paged } from '../../ui/table/Pagination';
import { UpgradeButton } from '../licences/UpgradeButton';
import { useIsFree } from './use-is-free';

const NAME_WIDTHS = ['34%', '22%', '29%', '25%'];

/** Shapes only: the API sends nothing of the rows that they stand for. */
function BlurredRows(): ReactNode {
  return (
    <Box aria-hidden filter="blur(4px)" opacity="0.55">
      {NAME_WIDTHS.map((width) => (
        <Flex key={width} h="12" px="4" gap="8" align="center">
          <Box w="20" h="5" ms="10" rounded="sm" bg="border.emphasized" />
          <Stack flex="1" gap="1.5">
            <Box w={width} h="2.5" rounded="full" bg="fg.subtle" />
            <Box w="18%" h="2" rounded="full" bg="border.emphasized" />
          </Stack>
          <Box w="20" h="2.5" rounded="full" bg="fg.subtle" />
          <Box w="24" h="2.5" rounded="full" bg="border.emphasized" />
        </Flex>
      ))}
    </Box>
  );
}

interface UnlistedProps {
  count: number;
  noun: 'risk' | 'group';
}

export function UnlistedPrompt({ count, noun }: UnlistedProps): ReactNode {
  return (
    <Flex
      gap="4"
      align="center"
      p="4"
      bg="bg.panel"
      borderWidth="1px"
      borderColor="border.emphasized"
      rounded="lg"
    >
      <Center boxSize="9" flexShrink="0" rounded="md" bg="brand.subtle" color="brand.fg">
        <Lock size={18} />
      </Center>
      <Box flex="1">
        <Text fontWeight="semibold">
          {formatNumber(count)} more {count === 1 ? noun : `${noun}s`}
        </Text>
        <Text color="fg.muted">
          The free licence lists the two worst risks. Upgrade to see them all.
        </Text>
      </Box>
      <UpgradeButton />
    </Flex>
  );
}

function UnlistedRows(props: UnlistedProps): ReactNode {
  if (props.count === 0) return null;
  return (
    <Box position="relative">
      <BlurredRows />
      <Center position="absolute" inset="0" px="4">
        <UnlistedPrompt {...props} />
      </Center>
    </Box>
  );
}

interface ListEndProps extends Pick<UnlistedProps, 'noun'> {
  list: Paged & { readonly unlistedCount: number };
}

/** Ends a table of risks or groups: with what a free licence keeps off it, and with its pages. */
export function ListEnd({ list, noun }: ListEndProps): ReactNode {
  const isFree = useIsFree();
  const { totalCount, unlistedCount, pageInfo } = list;
  const listed = totalCount - unlistedCount;
  // A list of several companies may have paid ones among them.
  const hasPages = pageInfo.lastPage > 1 || (!isFree && listed > 0);
  return (
    <>
      <UnlistedRows count={unlistedCount} noun={noun} />
      {hasPages && <Pagination totalCount={listed} pageInfo={pageInfo} />}
    </>
  );
}
